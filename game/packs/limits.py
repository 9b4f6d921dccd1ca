"""How much a pack may hold. Each is far above real use, and `docs/pack-reference.md` lists them."""

from typing import Final

MEGABYTE: Final = 1024 * 1024

MOST_CARDS: Final = 2_000
MOST_FILES: Final = 20_000
MOST_TEXT: Final = 8 * MEGABYTE
LARGEST_PACK: Final = 512 * MEGABYTE
DEEPEST: Final = 40
# Each level multiplies the work by the size of the party.
DEEPEST_EACH: Final = 3
# A trial, and one within its `miss`. Each level multiplies the rolls by the number of tries.
DEEPEST_TRIAL: Final = 2
MOST_STEPS: Final = 1_000
LARGEST_PICTURE: Final = 32 * MEGABYTE
LONGEST_SIDE: Final = 8_192
LARGEST_RECORDING: Final = 16 * MEGABYTE
MOST_MINUTES: Final = 10
MOST_FAULTS_A_FILE: Final = 50


def megabytes(size: int) -> str:
    return f"{size // MEGABYTE} MB"
