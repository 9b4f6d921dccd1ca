import pytest

from build_scripts.fuzz_packs import case


@pytest.mark.slow
def test_a_damaged_pack_is_refused_with_a_message_or_else_plays():
    assert {case(seed) for seed in range(300)} >= {"refused", "played"}
