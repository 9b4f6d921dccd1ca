"""`dark-castle new-pack`: writes a small pack that works, to be changed into one's own."""

from argparse import ArgumentParser, Namespace

from game.cli.options import Refused, folder
from game.packs.example import write_example
from game.packs.files import is_litter


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=folder, metavar="DIR", help="a new or empty folder")


def run(args: Namespace) -> int:
    place = args.folder
    try:
        if place.exists() and not (place.is_dir() and all(is_litter(path.name) for path in place.iterdir())):
            raise Refused(f"{place} is already there, and is not an empty folder. Choose another name")
        pack_id = write_example(place)
    except OSError as error:
        raise Refused(f"{place} cannot be written: {error.strerror}") from error
    typed = f'"{place}"' if set(str(place)) & set(" '()&;") else place
    print(f"Wrote two chapters and an item in {place}. Open {place / 'chapters' / 'rats.toml'} in a text editor.")
    print(f"Check the pack:  dark-castle check {typed}")
    print(f"Play the card:   dark-castle play --pack {typed} --card {pack_id}:rats")
    return 0
