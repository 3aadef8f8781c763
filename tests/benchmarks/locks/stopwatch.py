"""Each reply tells the longest that its request held the lock, from getting it to the commit.

That is the whole database's lock on SQLite, and the league's row on PostgreSQL.
"""

from time import perf_counter, thread_time
from unittest.mock import patch

from django.db import connections


def time_the_lock(get_response):
    def timed(request):
        database, taken, held, began = connections["default"], [], [0], thread_time()

        def watch(execute, sql, *rest):
            result = execute(sql, *rest)
            if sql == "BEGIN IMMEDIATE" or sql.startswith('UPDATE "core_league"'):
                taken.append(perf_counter())
            return result

        def releasing(end):
            def release():
                end()
                held.extend(perf_counter() - since for since in taken)
                taken.clear()

            return patch.object(database, end.__name__, release)

        commit, rollback = map(releasing, (database.commit, database.rollback))
        with database.execute_wrapper(watch), commit, rollback:
            response = get_response(request)
        response["Lock-Seconds"], response["Cpu-Seconds"] = max(held), thread_time() - began
        return response

    return timed
