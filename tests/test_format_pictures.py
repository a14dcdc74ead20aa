"""Words and pictures in, and plain pictures out. Netpbm's programs make and read the files."""

import re
import struct
import xml.etree.ElementTree as ElementTree

from support import GLIDER, PATIENT, Case, drawn, rle_cells, soup, step

CELLS = soup(9, 13, 0.4, 1)


def grey(width, height, light):
    return b"P5 %d %d 255\n" % (width, height) + bytes(light(r, c) for r in range(height)
                                                       for c in range(width))


def blocks(size, shift=0):
    return grey(13 * size + shift, 9 * size + shift,
                lambda r, c: 255 * (((r - shift) // size, (c - shift) // size) not in CELLS))


def segment(kind, data):
    return bytes([0xff, kind]) + struct.pack(">H", len(data) + 2) + data


def cmyk_jpeg():
    """Three flat blocks: black ink, the other three inks, and no ink. Netpbm cannot write CMYK."""
    bits, last = "", [0] * 4
    for block in ([1, 1, 1, -1], [-1, -1, -1, 1], [1, 1, 1, 1]):
        for ink, level in enumerate(block):
            # The difference from the last block, in the codes of the tables below, and then its end.
            bits += {0: "00", 1: "011", -1: "010", 2: "1010", -2: "1001"}[level - last[ink]] + "0"
        last = block
    bits += "1" * (-len(bits) % 8)
    inks = range(1, 5)
    return (b"\xff\xd8" + segment(0xdb, b"\x10" + struct.pack(">H", 1016) * 64) +
            segment(0xc1, struct.pack(">BHHB", 8, 8, 24, 4) + b"".join(bytes([i, 0x11, 0]) for i in inks)) +
            segment(0xc4, bytes([0x00, 0, 3] + [0] * 14 + [0, 1, 2] + [0x10, 1] + [0] * 15 + [0])) +
            segment(0xda, b"\4" + b"".join(bytes([i, 0]) for i in inks) + b"\0\x3f\0") +
            int(bits, 2).to_bytes(len(bits) // 8, "big").replace(b"\xff", b"\xff\0") + b"\xff\xd9")


class PictureCase(Case):
    def setUp(self):
        super().setUp()
        for name in ("png", "gif", "jpeg", "pbm"):
            self.needs(name)

    def converted(self, picture, *command):
        return self.write("picture", self.tool(*command, input=picture))


class Reading(PictureCase):
    def test_each_format_gives_a_cell_to_a_pixel_or_a_block(self):
        for size in (1, 2, 8, 120):
            picture = blocks(size)
            for command in (["cat"], ["pnmtopng"], ["pnmtopng", "-interlace", "-force"], ["pamtogif"],
                            ["pamtogif", "-interlace"], ["pnmtojpeg", "-quality=100"], ["pgmtopbm"]):
                with self.subTest(command, size=size):
                    self.assertEqual(self.board(self.converted(picture, *command)), (13, 9, CELLS))
        self.assertEqual(self.board(self.write("shot", blocks(6, 4)), "--crop"), (13, 9, CELLS))
        still_life = self.write("a.pbm", "P1 6 6 " + "000000" * 2 + "001100" * 2 + "000000" * 2 + "\n")
        self.assertEqual(self.board(still_life), (6, 6, drawn(["OO", "OO"], 2, 2)))

    def test_small_squares_may_be_the_cells_themselves(self):
        for side in (2, 3):
            for padding in (0, side, 10 * side):
                cells = {(padding + r, padding + c) for r in range(2 * side) for c in range(2 * side)
                         if r // side == c // side}
                size = 2 * side + 2 * padding
                picture = grey(size, size, lambda r, c: 255 * ((r, c) not in cells))
                self.assertEqual(self.board(self.converted(picture, "pnmtopng")), (size, size, cells))

    def test_the_figure_is_alive_and_the_background_is_dead(self):
        everything = {(r, c) for r in range(15) for c in range(19)}
        figure = {(r + 3, c + 3) for r, c in CELLS} | {(0, 0)}
        dark = grey(19, 15, lambda r, c: 255 * ((r, c) not in figure))
        light = grey(19, 15, lambda r, c: 255 * ((r, c) in figure))
        for picture, ground, shade in ((dark, "white", "dark"), (light, "black", "light")):
            for command in (["cat"], ["pnmtopng", "-transparent=" + ground],
                            ["pamtogif", "-transparent=" + ground]):
                with self.subTest(command, shade=shade):
                    self.assertEqual(self.board(self.converted(picture, *command))[2], figure)
                    self.assertEqual(self.board("picture", "--invert")[2], everything - figure)
                    self.assertIn(f"read as 19x15 cells, with the {shade} parts alive",
                                  self.run_program("step", "picture", "--delta", 0).stderr)
        self.assertEqual(self.board(self.write("ring.pbm", "P1 3 3 111 101 111\n"))[2],
                         drawn(["OOO", "O.O", "OOO"]))
        self.assert_refused(["solve", self.write("blank", grey(9, 9, lambda r, c: 255))], "no live cell")

    def test_grid_lines_are_not_cells(self):
        for period, line, shade, closed in [(10, 1, 150, True), (8, 2, 0, True), (6, 1, 220, False)]:
            def light(r, c):
                r, c = (at - line * closed for at in (r, c))
                on_line = max(r % period, c % period) >= period - line
                return shade if on_line else 255 * ((r // period, c // period) not in CELLS)

            self.write("a", grey(13 * period + line * closed, 9 * period + line * closed, light))
            self.assertEqual(self.board("a"), (13, 9, CELLS))

    def test_an_interlaced_png_of_sixteen_bits(self):
        deep = self.tool("pamdepth", 65535, input=blocks(1))
        self.assertEqual(self.board(self.converted(deep, "pamtopng", "-interlace")), (13, 9, CELLS))

    def test_jpegs_as_other_programs_write_them(self):
        jpeg = self.tool("pnmtojpeg", "-quality=100", input=blocks(8))
        self.assertEqual(self.board(self.write("a.jpg", jpeg[:-2] + b"stray bytes" * 3 + jpeg[-2:])),
                         (13, 9, CELLS))
        stray = jpeg.replace(b"\xff\xdb", b"stray\xff\xdb", 1)
        self.assertEqual(self.board(self.write("a.jpg", stray)), (13, 9, CELLS))
        self.assert_refused(["solve", self.write("a.jpg", stray[:-40])], "cannot read the JPEG")
        self.assertEqual(self.board(self.write("a.jpg", cmyk_jpeg())), (3, 1, {(0, 0), (0, 1)}))

    def test_scaling_and_dithering(self):
        self.assertEqual(self.board(self.write("a", blocks(7)), "--width", 13), (13, 9, CELLS))
        self.write("ramp", grey(256, 128, lambda r, c: c))
        self.assertEqual(self.board("ramp", "--width", 8)[2], {(r, c) for r in range(4) for c in range(4)})
        _, _, dots = self.board("ramp", "--width", 128, "--dither")
        for band in range(4):
            share = sum(c // 32 == band for _, c in dots) / (64 * 32)
            self.assertAlmostEqual(share, 1 - (band + 0.5) / 4, delta=0.02)
        self.assert_refused(["solve", "-", "--dither"], "not a picture", status=2, input=GLIDER)

    def test_a_photograph_is_turned_upright(self):
        jpeg = self.tool("pnmtojpeg", "-quality=100", input=blocks(8))
        turns = {3: lambda r, c: (8 - r, 12 - c), 6: lambda r, c: (c, 8 - r), 8: lambda r, c: (12 - c, r)}
        for orientation, turn in turns.items():
            exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, orientation, 0, 0)
            for before in (b"", segment(0xfe, b"a comment") + segment(0xe1, b"http://ns.adobe.com/")):
                self.write("a.jpg", jpeg[:2] + before + segment(0xe1, exif) + jpeg[2:])
                self.assertEqual(self.board("a.jpg")[2], {turn(*cell) for cell in CELLS})

    def test_too_large_or_damaged(self):
        wide = grey(1100, 2, lambda r, c: c * 37 % 256)
        self.assert_refused(["solve", self.converted(wide, "pnmtopng")], "1100x2, and would be larger")
        self.assertEqual(self.board("picture", "--width", 550)[:2], (550, 1))
        self.assert_refused(["solve", self.write("a.gif", b"GIF89a\x00\x18\x00\x18\0\0\0")],
                            "with --width 200")
        for command in ("pnmtopng", "pamtogif", "pnmtojpeg", "cat"):
            whole = self.tool(command, input=blocks(8))
            self.assert_refused(["solve", self.write("cut", whole[:len(whole) * 2 // 3])],
                                "cut: cannot read the")

    def test_a_qr_code_goes_back_a_generation_and_still_scans(self):
        self.tool("qrencode", "-s", 4, "-l", "H", "-o", "qr.png", "retrolife")
        self.assertEqual(self.board("qr.png")[:2], (33, 33))
        self.run_program("solve", "qr.png", "--closest", "-o", "start.rle", *PATIENT, status=None)
        self.run_program("step", "start.rle", "--delta", 1, "-o", "replayed.rle")
        self.run_program("export", "replayed.rle", "--generation", 0, "--style", "plain", "-o",
                         "replayed.png")
        self.assertEqual(self.tool("zbarimg", "-q", "--raw", "--nodbus", "replayed.png"), b"retrolife\n")


class Words(Case):
    def test_every_printable_character_has_its_own_glyph(self):
        width, height, cells = self.board("--text", "".join(map(chr, range(32, 127))))
        self.assertEqual((width, height), (95 * 6 - 1, 7))
        glyphs = [frozenset((r, c % 6) for r, c in cells if c // 6 == i) for i in range(95)]
        self.assertEqual((len(set(glyphs)), glyphs[0]), (95, set()))
        self.assertEqual(glyphs[ord("L") - 32], drawn(["O"] * 6 + ["OOOOO"]))

    def test_lines_are_centred(self):
        self.assertEqual(self.board("--text", "___\r\n_\n"),
                         (17, 16, drawn(["OOOOO.OOOOO.OOOOO"], 6) | drawn(["OOOOO"], 15, 6)))

    def test_other_scripts_are_drawn_in_the_systems_fonts(self):
        self.needs("pdf")
        width, height, cells = self.board("--text", "П")  # a Cyrillic letter: a bar on two posts
        self.assertTrue(6 <= width <= 14 and 10 <= height <= 14, (width, height))
        self.assertLessEqual({(r, c) for r in range(height) for c in (0, width - 1)}
                             | {(0, c) for c in range(width)}, cells)
        self.assertNotIn((height - 1, width // 2), cells)
        self.assertEqual(self.board("--text", "e\u0301"), self.board("--text", "é"))
        self.assertGreater(self.board("--text", "П\nП")[1], 2 * height)
        self.assert_refused(["solve", "--text", "П" * 200], "past the limit")
        self.assert_refused(["solve", "--text", "\u00a0"], "no words")
        self.assert_refused(["solve", "--text", "caf\udce9"], "not UTF-8")

    def test_refusals(self):
        self.assert_refused(["solve", "--text", "a\U0010fffd"], 'font has "\U0010fffd"')
        self.assert_refused(["solve", "--text", "é\a"], "control character with code 7")
        self.assert_refused(["solve", "--text", "a" * 200], "1199x7 cells, past the limit")
        self.assert_refused(["solve", "--text", "two", "words"], "in quotes", status=2)


class Plain(PictureCase):
    def test_a_png_is_the_board_alone(self):
        self.run_program("export", self.write("a.rle", GLIDER), "--generation", 0, "--style", "plain",
                         "--cell", 2, "--colours", "#ffd166,14213d", "-o", "a.png")
        self.assertEqual(self.pixels("a.png"),
                         [["#ffd166" if (r // 2, c // 2) in rle_cells(GLIDER) else "#14213d"
                           for c in range(6)] for r in range(6)])

    def test_a_picture_that_has_been_edited_is_read_from_its_pixels(self):
        for name, text in (("a.png", GLIDER), ("b.png", "obo$3b$obo!")):
            self.run_program("export", "-", "--generation", 0, "--style", "plain", "-o", name, input=text)
        old, new = ((self.folder / name).read_bytes() for name in ("a.png", "b.png"))
        self.write("c.png", new[:new.index(b"zTXt") - 4] + old[old.index(b"zTXt") - 4:])
        self.assertEqual(self.board("c.png"), (3, 3, drawn(["O.O", "", "O.O"])))

    def test_a_gif_plays_the_chain_rests_on_the_target_and_plays_on(self):
        self.run_program("export", "--text", "Hi", "--delta", 3, "--style", "plain", "--cell", 1, "--fps", 10,
                         "--play-on", 2, "-o", "a.gif", *PATIENT)
        data = (self.folder / "a.gif").read_bytes()
        self.assertEqual([struct.unpack("<H", time)[0]
                          for time in re.findall(rb"\0!\xf9\x04.(..)", data, re.S)],
                         [80, 10, 10, 300, 10, 10])
        frames = [self.board(self.write("frame", self.tool("giftopnm", f"-image={i + 1}", "a.gif")))[2]
                  for i in range(6)]
        self.assertEqual(frames, [step(frames[0], i) for i in range(6)])
        self.assertEqual(self.board(self.write("frame", self.tool("giftopnm", "-image=4", "a.gif")),
                                    "--crop"),
                         self.board("--text", "Hi", "--crop"))

    def test_a_title_stays_text(self):
        title = 'Жизнь <b>&amp; "1"'
        for name in ("a.svg", "a.pdf"):
            self.run_program("export", self.write("a.rle", GLIDER), "--title", title, "-o", name)
        self.assertIn(title, [item.text for item in ElementTree.parse(self.folder / "a.svg").iter()])
        self.assertIn(title, self.tool("pdftotext", "a.pdf", "-").decode())

    def test_refusals(self):
        self.write("a.rle", GLIDER)
        self.assert_refused(["export", "a.rle", "--colours", "red,blue", "-o", "a.png"], "#ffd166", status=2)
        self.assert_refused(["export", "a.rle", "--fps", 3, "-o", "a.png"], "for a .gif", status=2)
        self.assert_refused(["export", "--text", "a" * 30, "--generation", 0, "--cell", 200, "-o", "a.png"],
                            "smaller --cell")
