#!/bin/sh
# Usage: musl.sh FOLDER JOBS
# Builds the program with musl in FOLDER, and runs the unit tests. Debian has no libraries for musl,
# so the required ones are built there from Debian's sources. The optional ones are left out.
set -eu

root=$(cd "$(dirname "$0")/.." && pwd)
mkdir -p "$1"
cd "$1"
jobs=$2
prefix=$PWD/libraries
export CC=musl-gcc CFLAGS=-O1 CPPFLAGS="-I$prefix/include" LDFLAGS="-L$prefix/lib -Wl,-rpath,$prefix/lib"
export PKG_CONFIG_LIBDIR="$prefix/lib/pkgconfig"

# With lists of its own, so that the system's are left alone.
apt_for_sources() {
    apt-get -qq -o Dir::Etc::sourcelist=/dev/null -o Dir::Etc::sourceparts="$PWD/parts" \
        -o Dir::State::lists="$PWD/lists" -o Dir::Cache="$PWD/cache" "$@"
}

# one_file NAME SOURCE HEADER
one_file() {
    $CC $CFLAGS -DNGETRUSAGE -c "$2" -o "$1.o"
    ar cr "$prefix/lib/lib$1.a" "$1.o"
    cp "$3" "$prefix/include"
}

# with_cmake SOURCE [OPTION]...
with_cmake() {
    source=$1
    shift
    cmake -S "$source" -B "$source/build" -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib "$@"
    make -C "$source/build" -j"$jobs" install
}

build_libraries() (
    rm -rf sources
    mkdir -p "$prefix/include" "$prefix/lib" sources/parts sources/lists/partial sources/cache
    cd sources
    sed 's/^Types:.*/Types: deb-src/' /etc/apt/sources.list.d/debian.sources >parts/debian.sources
    apt_for_sources update
    apt_for_sources source picosat libcsv ncurses cmocka jansson
    one_file picosat picosat-*/picosat.c picosat-*/picosat.h
    one_file csv libcsv-*/libcsv.c libcsv-*/csv.h
    with_cmake cmocka-*/ -DWITH_EXAMPLES=OFF
    with_cmake jansson-*/ -DJANSSON_BUILD_DOCS=OFF -DJANSSON_WITHOUT_TESTS=ON -DJANSSON_EXAMPLES=OFF
    cd ncurses-*/
    ./configure --prefix="$prefix" --enable-widec --enable-overwrite --enable-pc-files \
        --with-pkg-config-libdir="$PKG_CONFIG_LIBDIR" --with-terminfo-dirs=/lib/terminfo:/usr/share/terminfo \
        --disable-db-install --without-ada --without-cxx --without-debug --without-manpages \
        --without-progs --without-tests
    make -C include install
    make -C ncurses -j"$jobs" install
    make -C misc install.libs
)

if [ ! -f "$PKG_CONFIG_LIBDIR/ncursesw.pc" ]; then
    echo "musl.sh: building the libraries; the log is $PWD/libraries.log" >&2
    build_libraries >libraries.log 2>&1
fi
[ -x "$root/configure" ] || (cd "$root" && autoreconf -i)
[ -f Makefile ] || "$root/configure" --quiet --without-libarchive --without-libpng \
    --without-giflib --without-cairo --without-turbojpeg --without-netpbm --without-cadical
make -s -j"$jobs" retrolife tests/unit/unit
exec tests/unit/unit
