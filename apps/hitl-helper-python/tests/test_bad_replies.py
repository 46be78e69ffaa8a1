import itertools
import pickle
import threading

from echo_hitl import EchoError
from stand_in import StandIn, reply
from support import Case, client, in_background

YES = {"status": "answered", "request_id": 1, "permission": True}
PENDING = reply(408, {"error": {"code": "still_pending", "message": "Poll again."}})


class BadReplies(Case):
    def polled(self, *replies):
        """Takes any post as event 1, and gives these replies to polls, the last one for ever."""
        turns = itertools.chain(replies, itertools.repeat(replies[-1]))
        return StandIn(self, lambda call: next(turns) if call.method == "GET" else reply(201, {"id": 1}))

    def assert_fails(self, code, call, *args, **options):
        with self.assertRaises(EchoError) as caught:
            in_background(call, *args, **options)()
        self.assertEqual(caught.exception.code, code)

    def test_a_well_formed_yes_counts_whatever_else_it_holds(self):
        self.assertTrue(client(self.polled(reply(200, {**YES, "new": 1})).url).ask_permission("Publish?"))

    def test_nothing_that_only_resembles_a_yes_counts(self):
        replies = [reply(200, {**YES, "permission": value}) for value in ("false", "true", 1, [True], None)]
        replies += [reply(200, {**YES, "request_id": value}) for value in (2, "1", True, None)]
        replies += [reply(200, {**YES, "status": value}) for value in (True, None)]
        replies += [reply(status, YES) for status in (201, 202, 404, 408, 410, 500)]
        replies += [reply(200, body) for body in (True, [YES], {}, b"", b"<html>", b"\xff\xfe\xfd", b"[" * 100_000)]
        for written in replies:
            with self.subTest(written[:120]):
                self.assert_fails("not_echo", client(self.polled(written).url, patience=0).ask_permission, "Publish?")

    def test_an_unanswered_or_unknown_status_is_false_even_beside_a_permission(self):
        for code, status in itertools.product((200, 410), ("expired", "cancelled", "approved", "ANSWERED")):
            with self.subTest(code=code, status=status):
                decision = client(self.polled(reply(code, {**YES, "status": status})).url).ask_permission("Publish?")
                self.assertEqual((bool(decision), decision.allowed, decision.status), (False, False, status))

    def test_an_answer_that_does_not_fit_the_question_raises(self):
        echo = client(self.polled(reply(200, {**YES, "response": 7, "choice": "asia"})).url)
        self.assert_fails("not_echo", echo.ask_question, "Which tag?")
        self.assert_fails("not_echo", echo.ask_choice, "Where?", ["eu", "us"])

    def test_a_server_that_is_not_echo_raises_without_a_retry(self):
        for written in (reply(200, YES), reply(200, b"<html>"), reply(201, {"id": True}), b"-ERR unknown command\r\n"):
            with self.subTest(written):
                other = StandIn(self, lambda call: written)
                self.assert_fails("not_echo", client(other.url).ask_permission, "Publish?")
                self.assertEqual(len(other.calls), 1)

    def test_a_redirect_is_never_followed(self):
        target = self.polled(reply(200, YES))
        for status in (301, 302, 303, 307, 308):
            with self.subTest(status):
                redirect = reply(status, YES, f"Location: {target.url}/events/1/response\r\n")
                for source in (self.polled(redirect), StandIn(self, lambda call: redirect)):
                    self.assert_fails("not_echo", client(source.url).ask_permission, "Publish?")
        self.assertEqual(target.calls, [])

    def test_a_gateway_error_and_a_reply_cut_short_are_tried_again(self):
        server = self.polled(reply(502, b"Bad gateway"), reply(429, b""), reply(200, YES)[:-5], reply(200, YES))
        self.assertTrue(client(server.url).ask_permission("Publish?"))

    def test_each_outage_gets_the_whole_patience(self):
        server = self.polled(b"", PENDING, PENDING, PENDING, PENDING, b"", reply(200, YES))
        self.assertTrue(client(server.url, patience=1).ask_permission("Publish?"))

    def test_polls_that_keep_failing_end_the_wait_and_withdraw_the_request(self):
        server = self.polled(reply(503, {"error": {"code": "stopping", "message": "Try again."}}))
        self.assert_fails("stopping", client(server.url, session_id="s", patience=0.3).ask_permission, "Publish?")
        self.assertEqual(server.calls[-1].path, "/events/1/cancel?session_id=s")

    def test_a_request_that_never_expires_is_given_up_without_a_flood_of_polls(self):
        server = self.polled(PENDING)
        self.assert_fails("overdue", client(server.url, patience=0).ask_permission, "Publish?", timeout=0.01)
        self.assertLess(len(server.calls), 20)

    def test_a_server_that_never_replies_is_given_up(self):
        over = threading.Event()
        self.addCleanup(over.set)
        silent = StandIn(self, lambda call: over.wait() and b"")
        self.assert_fails("unreachable", client(silent.url, patience=1).send, "message")
        self.assertEqual(len(silent.calls), 1)

    def test_an_endless_reply_is_given_up(self):
        flood = itertools.chain([b"HTTP/1.1 200 OK\r\n\r\n"], itertools.repeat(b" " * 65536))
        self.assert_fails("not_echo", client(self.polled(flood).url).ask_permission, "Publish?")

    def test_an_error_keeps_its_details_on_the_way_back_from_a_worker_process(self):
        error = pickle.loads(pickle.dumps(EchoError(401, "wrong_token", "That token is wrong.")))
        self.assertEqual((error.status, error.code, str(error)), (401, "wrong_token", "That token is wrong."))
