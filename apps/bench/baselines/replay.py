"""The floor's client."""

from collections import deque

from apps.bench.script import Step
from apps.bench.table import Exchange, Table


class Replay(Table):
    """Repeats what another table has just done: the same requests, answered by the same frames."""

    _source: Table | None = None

    async def begin(self) -> None:
        self._cued: deque[Exchange] = deque()

    def follow(self, source: Table) -> None:
        self._source, source.tape = source, []

    async def settle(self) -> None:
        """Also hands the floor its frames, which is why that costs it nothing."""
        if self._source and self._source.tape:
            exchanges, self._source.tape = self._source.tape, []
            self._cued.extend(exchanges)
            for exchange in exchanges:
                for cue in ("+", *(f"+{page} {frame}" for page, frame in exchange.frames)):
                    await self.pages[0].socket.send(cue)
        await super().settle()

    async def perform(self, step: Step) -> None:
        if not self._cued:  # The source found an announcement over, and sent nothing.
            return
        exchange = self._cued.popleft()
        expected = self.traffic.frames + len(exchange.frames)
        await self.pages[exchange.page].socket.send(exchange.request)
        await self.until(lambda: self.traffic.frames >= expected)
