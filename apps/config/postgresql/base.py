"""Django's PostgreSQL backend, made to store JSON as SQLite does and to ride out a restart."""

import json
from typing import Any

import psycopg
from django.db.backends.postgresql import base, operations
from psycopg_pool import ConnectionPool, PoolTimeout

WAIT = 3.0
WAIT_IN_AN_OUTAGE = 0.1


class DatabaseOperations(operations.DatabaseOperations):
    def adapt_json_value(self, value: Any, encoder: type[json.JSONEncoder] | None) -> str:
        return json.dumps(value, cls=encoder)


class DatabaseWrapper(base.DatabaseWrapper):
    # Not jsonb, which reorders keys: the worker that wrote a row and one that read it would disagree.
    # So a query cannot look inside a JSON field, though on SQLite it would.
    data_types = base.DatabaseWrapper.data_types | {"JSONField": "text"}
    ops_class = DatabaseOperations
    pool: ConnectionPool[Any] | None

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        pool = self.pool
        if pool is None:
            return super().get_new_connection(conn_params)
        while True:
            try:
                connection = super().get_new_connection(conn_params)
            except PoolTimeout:
                pool.timeout = WAIT_IN_AN_OUTAGE  # Or every waiting thread would sit out the whole wait.
                raise
            if _still_open(connection):
                pool.timeout = WAIT
                return connection
            connection.close()
            pool.putconn(connection)


def _still_open(connection: psycopg.Connection[Any]) -> bool:
    """With no round trip: a server that has hung up left a last message to read, and then the end."""
    try:
        connection.pgconn.consume_input()
        connection.pgconn.consume_input()
    except psycopg.OperationalError:
        return False
    return True
