"""The job-array script on a real Slurm cluster of one, on loopback: ./bootstrap check-slurm"""

import getpass
import os
import socket
import subprocess

from support import PATIENT, RETROLIFE, ROOT, Case, wait_until


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def configuration(folder):
    return f"""ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmctldPort={free_port()}
SlurmdPort={free_port()}
SlurmUser={getpass.getuser()}
SlurmdUser={getpass.getuser()}
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
AuthInfo=socket={folder}/munge.socket
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/spool
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2
PartitionName=all Nodes=localhost Default=YES State=UP
"""


class Slurm(Case):
    def daemon(self, *command):
        with open(self.folder / f"{command[0]}.out", "wb") as log:
            process = subprocess.Popen(command, env=self.environment, stdout=log, stderr=log)
        self.addCleanup(process.wait)
        self.addCleanup(process.terminate)

    def client(self, *command):
        return subprocess.run(command, env=self.environment, cwd=self.folder, text=True,
                              capture_output=True, check=False, timeout=300)

    def setUp(self):
        super().setUp()
        folder = self.folder
        self.write("slurm.conf", configuration(folder))
        self.environment = {**os.environ, "SLURM_CONF": str(folder / "slurm.conf"), "RETROLIFE": RETROLIFE,
                            "PATH": os.environ["PATH"] + ":/usr/sbin"}
        (folder / self.write("munge.key", os.urandom(128))).chmod(0o600)
        self.daemon("munged", "-f", "-F", *(f"--{option}={folder}/munge.{ending}" for option, ending in [
            ("key-file", "key"), ("socket", "socket"), ("pid-file", "pid"), ("seed-file", "seed")]))
        wait_until((folder / "munge.socket").exists, "munge's socket")
        self.daemon("slurmctld", "-D")
        self.daemon("slurmd", "-D", "-N", "localhost")
        wait_until(lambda: "idle\n" in self.client("sinfo", "-ho", "%t").stdout, "an idle node")

    def test_an_array_solves_every_shard(self):
        self.generate("p.csv", "--count", 14, "--delta", 2, "--size", 12)
        for folder, array in [("from 0", "0-2"), ("from 1", "1-3"), ("by 3", "0-6:3")]:
            result = self.client("sbatch", "-W", f"--array={array}", ROOT / "data" / "slurm-array.sh",
                                 "p.csv", folder, *PATIENT)
            self.assertEqual(result.returncode, 0, result.stderr)
            shards = [f"{folder}/shard-{i}.csv" for i in range(3)]
            self.assertEqual(self.output("merge", "p.csv", *shards), self.output("solve", "p.csv", *PATIENT))
