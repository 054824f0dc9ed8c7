"""Live play: the log, `submit`, deadlines, chat, sockets and the pages of a room."""
