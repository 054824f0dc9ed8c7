import os
import sys

import django
from channels.routing import ProtocolTypeRouter, URLRouter

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "apps.config.settings")
django.setup(set_prefix=False)

from apps.hosting.gateway import Pages, behind_proxy  # noqa: E402
from apps.play.sockets import socket_routes  # noqa: E402
from apps.play.worker import start_with_daphne  # noqa: E402

application = behind_proxy(ProtocolTypeRouter({"http": Pages(), "websocket": URLRouter(socket_routes)}))

if "daphne.server" in sys.modules:
    start_with_daphne()
