import signal
import threading

from echo_hitl import EchoError
from stand_in import StandIn, reply
from support import Case, Server, client, in_background, until


class Restarts(Case):
    def assert_asked_once(self, server, echo):
        types = [event["event_type"] for event in server.events(echo.session_id)]
        self.assertEqual(types, ["hitl.request", "hitl.response"])

    def test_a_wait_survives_a_clean_restart_and_a_crash(self):
        server = Server(self.addCleanup)
        echo = client(server.url)
        result = in_background(echo.ask_permission, "Publish?")
        card = server.card(echo.session_id)
        for how in (signal.SIGTERM, signal.SIGKILL):
            server.stop(how)
            server.start()
        self.assertEqual(server.answer(echo.session_id, permission=True)["id"], card["id"])
        self.assertTrue(result())
        self.assert_asked_once(server, echo)

    def test_a_crash_between_the_commit_and_its_receipt_makes_one_card(self):
        server = Server(self.addCleanup)
        crashed, restarted = threading.Event(), threading.Event()

        def lose_first_receipt(call):
            if restarted.is_set():
                return reply(*server.exchange(*call))
            if not crashed.is_set():
                server.exchange(*call)
                server.stop(signal.SIGKILL)
                crashed.set()
            return b""

        relay = StandIn(self, lose_first_receipt)
        echo = client(relay.url)
        result = in_background(echo.ask_permission, "Publish?")
        until(crashed.is_set)
        server.start()
        restarted.set()
        until(lambda: any(call.method == "GET" for call in relay.calls))
        server.answer(echo.session_id, permission=True)
        self.assertTrue(result())
        self.assert_asked_once(server, echo)

    def test_after_a_switch_of_database_a_question_is_asked_afresh_and_takes_no_other_answer(self):
        server = Server(self.addCleanup, DB_PATH=":memory:")
        cut = threading.Event()

        def relay(call):
            try:
                return b"" if cut.is_set() else reply(*server.exchange(*call))
            except ConnectionError:
                return b""

        echo = client(StandIn(self, relay).url)
        dangerous = in_background(echo.ask_permission, "Drop the table?")
        old_id = server.card(echo.session_id)["id"]
        cut.set()
        server.stop(signal.SIGKILL)
        server.start()
        harmless = in_background(client(server.url, session_id=echo.session_id).ask_permission, "List the tables?")
        self.assertEqual(server.answer(echo.session_id, permission=True)["id"], old_id)
        self.assertTrue(harmless())
        cut.clear()
        card = server.answer(echo.session_id, permission=False)
        self.assertEqual((card["human_in_the_loop"]["question"], bool(dangerous())), ("Drop the table?", False))

    def test_a_server_that_stays_dead_fails_the_wait_and_later_calls(self):
        server = Server(self.addCleanup)
        echo = client(server.url, patience=0.3)
        waiting = in_background(echo.ask_permission, "Publish?")
        server.card(echo.session_id)
        server.stop(signal.SIGKILL)
        for result in (waiting, in_background(echo.send, "message")):
            with self.assertRaisesRegex(EchoError, f"Cannot reach echo at {server.url}") as caught:
                result()
            self.assertEqual((caught.exception.status, caught.exception.code), (0, "unreachable"))
