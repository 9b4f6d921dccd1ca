from game.bus import Bus


def test_a_message_has_reached_everyone_when_publish_returns():
    bus, heard = Bus(), []
    bus.subscribe(int, lambda number: bus.publish(f"within {number}"))
    bus.subscribe(int, heard.append)
    bus.subscribe(str, heard.append)
    bus.publish(1)
    assert heard == ["within 1", 1]
