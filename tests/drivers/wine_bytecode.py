"""Wine 8 runs some instructions lane by lane, so one that writes a register that it reads may get
wrong lanes. Direct3D allows such instructions, and its compiler makes them."""

import math
import struct

MOV, CUSTOM_DATA, DCL_TEMPS = 54, 53, 104
# f32tof16, f16tof32, ubfe, ibfe and bfi.
LANE_BY_LANE = (130, 131, 138, 139, 140)
# A temporary register's four lanes: those in a mask, or any in any order.
MASKED, SWIZZLED = 0x100002, 0x100006


def instructions_in(words):
    at = 0
    while at < len(words):
        length = words[at + 1] if words[at] & 0x7FF == CUSTOM_DATA else words[at] >> 24 & 0x7F
        yield words[at : at + length]
        at += length


def instruction(opcode, operands):
    return [opcode & ~(0x7F << 24) | (1 + len(operands)) << 24, *operands]


def swizzle_for(mask):
    """Not xyzw throughout: with that, Wine's `mov` ignores the mask."""
    lanes = [lane for lane in range(4) if mask >> lane & 1]
    return sum((lane if lane in lanes else lanes[0]) << 2 * lane for lane in range(4))


def through_spare_register(words):
    made = []
    spare = None
    for opcode, *operands in instructions_in(words):
        if opcode & 0x7FF == DCL_TEMPS:
            spare = operands[0]
            operands[0] += 1
        elif opcode & 0x7FF in LANE_BY_LANE:
            # Its top bit says that a word about precision comes before the register's number.
            length = 2 + (operands[0] >> 31)
            target, sources = operands[:length], operands[length:]
            mask = target[0] >> 4 & 0xF
            made += instruction(opcode, [MASKED | mask << 4, spare, *sources])
            made += instruction(MOV, [*target, SWIZZLED | swizzle_for(mask) << 4, spare])
            continue
        made += [opcode, *operands]
    return made


def md5_rounds(blocks):
    """MD5 without its padding, which hashlib always adds."""
    shifts = [7, 12, 17, 22, 5, 9, 14, 20, 4, 11, 16, 23, 6, 10, 15, 21]
    state = [0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476]
    for words in struct.iter_unpack("<16I", blocks):
        a, b, c, d = state
        for i in range(64):
            mixed = (b & c | ~b & d, d & b | ~d & c, b ^ c ^ d, c ^ (b | ~d))[i // 16]
            word = words[(i, 5 * i + 1, 3 * i + 5, 7 * i)[i // 16] % 16]
            total = (a + mixed + word + int(abs(math.sin(i + 1)) * 2**32)) % 2**32
            shift = shifts[i // 16 * 4 + i % 4]
            a, b, c, d = d, (b + (total << shift | total >> 32 - shift)) % 2**32, b, c
        state = [(old + new) % 2**32 for old, new in zip(state, (a, b, c, d), strict=True)]
    return struct.pack("<4I", *state)


def signed(content):
    """A DXBC file. Its checksum is MD5 with another padding."""
    whole = len(content) // 64 * 64
    bits, rest = struct.pack("<I", 8 * len(content)), content[whole:] + b"\x80"
    last = bits + rest if len(rest) <= 56 else rest.ljust(64, b"\0") + bits
    last += bytes(-(len(last) + 4) % 64) + struct.pack("<I", 2 * len(content) | 1)
    return b"DXBC" + md5_rounds(content[:whole] + last) + content


def without_overlaps(bytecode):
    """The same compute shader, with nothing but its code."""
    start = bytecode.index(b"SHEX") + 8
    version, length = struct.unpack_from("<2I", bytecode, start)
    words = through_spare_register(struct.unpack_from(f"<{length - 2}I", bytecode, start + 8))
    length = len(words) + 2
    chunk = struct.pack(f"<4s{1 + length}I", b"SHEX", 4 * length, version, length, *words)
    return signed(struct.pack("<4I", 1, 36 + len(chunk), 1, 36) + chunk)
