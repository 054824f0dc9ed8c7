"""Runs `demo` for each line of arguments that it reads, so that Django starts once for many rooms."""

import json
import sys

from django.core.management import call_command
from django.db import connection


def deal_on_request():
    for line in sys.stdin:
        call_command("demo", *json.loads(line))
        connection.close()
        sys.stdout.flush()
