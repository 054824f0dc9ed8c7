import os
import sys

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "apps.config.settings")
pages = get_asgi_application()

from apps.play.sockets import socket_routes  # noqa: E402
from apps.play.worker import start_with_daphne  # noqa: E402

application = ProtocolTypeRouter({"http": pages, "websocket": URLRouter(socket_routes)})

if "daphne.server" in sys.modules:
    start_with_daphne()
