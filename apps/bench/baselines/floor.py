"""The floor: a bare ASGI app that answers each action with frames that it was handed beforehand.

`+` opens the cue for one more action, and `+PAGE FRAME` adds a frame to it.
"""

from collections import defaultdict, deque
from collections.abc import Awaitable, Callable
from typing import Any

Message = dict[str, Any]
Send = Callable[[Message], Awaitable[None]]

_sockets: defaultdict[str, dict[int, Send]] = defaultdict(dict)
_cues: defaultdict[str, deque[list[tuple[int, Message]]]] = defaultdict(deque)


async def application(scope: Message, receive: Callable[[], Awaitable[Message]], send: Send) -> None:
    code, number = scope["path"].split("/")[2:4]
    sockets, cues = _sockets[code], _cues[code]
    sockets[int(number) - 1] = send
    await receive()
    await send({"type": "websocket.accept"})
    while text := (await receive()).get("text"):
        if text.startswith('{"type":"do"'):
            for page, message in cues.popleft():
                await sockets[page](message)
        elif text == "+":
            cues.append([])
        elif text.startswith("+"):
            index, frame = text[1:].split(" ", 1)
            cues[-1].append((int(index), {"type": "websocket.send", "text": frame}))
        else:
            await send({"type": "websocket.send", "text": '{"now":0}'})
