"""What the server does for Windows's sake, with Windows's refusals played by stand-ins."""

import asyncio
import errno
import select
import selectors
import socket

import pytest

from tests.support.servers import HOST, PATIENCE_SECONDS
from woodwave.rules.errors import WoodwaveError
from woodwave.web.server import sockets, windows_loop


async def echoes(count):
    async def echo(reader, writer):
        writer.write(await reader.readline())
        writer.close()

    async with asyncio.timeout(PATIENCE_SECONDS), await asyncio.start_server(echo, HOST, 0) as server:
        visitors = [await asyncio.open_connection(*server.sockets[0].getsockname()) for _ in range(count)]
        heard = []
        for number, (reader, writer) in enumerate(visitors):
            writer.write(b"%d\n" % number)
            heard.append(int(await reader.read()))
            writer.close()
        return heard


def run(coroutine):
    with asyncio.Runner(loop_factory=windows_loop.new_loop) as runner:
        return runner.run(coroutine)


def test_the_loop_serves_more_sockets_than_one_call_can_watch(monkeypatch):
    def select_a_few(_, readers, writers, *rest):
        assert len({*readers, *writers}) <= 4
        return select.select(readers, writers, *rest)

    monkeypatch.setattr(selectors.SelectSelector, "_select", select_a_few)
    monkeypatch.setattr(windows_loop, "_MOST_SOCKETS", 4)
    assert run(echoes(6)) == list(range(6))


@pytest.mark.parametrize(("number", "is_logged"), [(errno.ECONNRESET, False), (errno.EINVAL, True)])
def test_the_loop_listens_on_after_a_failure_and_logs_no_hanging_up(monkeypatch, caplog, number, is_logged):
    def fail_once(_):
        monkeypatch.undo()
        raise OSError(number, "failed")

    async def visit():
        monkeypatch.setattr(socket.socket, "accept", fail_once)
        return await echoes(2)

    assert run(visit()) == [0, 1]
    assert bool(caplog.records) == is_logged


def test_a_port_that_is_set_aside_is_passed_over_unless_it_is_the_last(monkeypatch):
    def listener(address, _family):
        if address[1] == 8617:
            raise PermissionError(errno.EACCES, "forbidden")
        return address

    monkeypatch.setattr(sockets, "_listener", listener)
    assert sockets.listen(HOST, range(8617, 8619)) == (HOST, 8618)
    with pytest.raises(WoodwaveError, match=r"port 8617: .*forbidden"):
        sockets.listen(HOST, range(8617, 8618))
