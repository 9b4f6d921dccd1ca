from collections import Counter
from hashlib import sha256

from game.rules.engine.chance import Stream


def test_it_gives_the_known_answers_of_splitmix64():
    stream = Stream(1234567)
    known = [6457827717110365317, 3203168211198807973, 9817491932198370423, 4593380528125082431, 16408922859458223821]
    assert [stream.next() for _ in known] == known


def test_each_stream_starts_from_a_hash_of_its_name_and_the_seed():
    assert Stream.named("é", "dice").state == int(sha256(b"dice\n\xc3\xa9").hexdigest()[:16], 16)


def test_a_shuffle_favours_no_order():
    stream = Stream(0)
    counts = Counter(tuple(stream.shuffled("abc")) for _ in range(6000))
    # 20.5 is the 99.9th percentile of chi-squared with five degrees of freedom.
    assert len(counts) == 6
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5
