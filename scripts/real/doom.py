"""Chocolate Doom, by CMake and Ninja, playing Freedoom's first demo with no screen.

A demo lasts as long whether or not it is played right, so each frame is compared with gcc's too.
"""

import struct
import zlib
from pathlib import Path

from real.workshop import Tree, Workshop, quoted, require

WAD = "/usr/share/games/doom/freedoom1.wad"
GAMETICS = 1531
FRAMES_COMPARED = 1500  # from the end, since the wipe at the start goes by the clock
WIDTH, HEIGHT = 320, 200


def check_doom(workshop: Workshop) -> str:
    ours, theirs = workshop.tree("chocolate-doom"), workshop.tree("chocolate-doom", "gcc")
    frames = []
    for tree, level in ((ours, workshop.level), (theirs, "-O0")):
        tree.run_unless("build/build.ninja", f"CFLAGS='{level} -fcommon' cmake -G Ninja -B build")
        tree.run(f"ninja -j{workshop.jobs} -C build chocolate-doom")
        frames.append(play(tree)[-FRAMES_COMPARED:])
    same = sum(a == b for a, b in zip(*frames, strict=True))
    require(same == FRAMES_COMPARED, f"only {same} frames are the same as with gcc")
    picture = workshop.folder / "doom.png"
    picture.write_bytes(png(ours.read("frame.rgb")))
    return f"{GAMETICS} gametics; the last {same} frames are the same as gcc's; see {picture}"


def play(tree: Tree) -> list[bytes]:
    recorder = quoted(Path(__file__).with_name("frames.c"))
    tree.run(f"$CC -O2 -shared -fPIC $(sdl2-config --cflags) {recorder} -o frames.so")
    settings = (
        "SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy XDG_DATA_HOME=$PWD LD_PRELOAD=./frames.so"
    )
    game = f"build/src/chocolate-doom -iwad {WAD} -nosound -nogui -window -timedemo demo1"
    report = tree.output(f"{settings} {game} 2>&1 || true")  # Doom gives its time as an error
    require(f"timed {GAMETICS} gametics".encode() in report, report.decode("utf-8", "replace"))
    return tree.read("frames.txt").split()


def png(pixels: bytes) -> bytes:
    def chunk(body: bytes) -> bytes:
        return (len(body) - 4).to_bytes(4) + body + zlib.crc32(body).to_bytes(4)

    rows = b"".join(b"\0" + pixels[y * WIDTH * 3 :][: WIDTH * 3] for y in range(HEIGHT))
    header = b"IHDR" + struct.pack(">II5B", WIDTH, HEIGHT, 8, 2, 0, 0, 0)
    chunks = header, b"IDAT" + zlib.compress(rows, 9), b"IEND"
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, chunks))
