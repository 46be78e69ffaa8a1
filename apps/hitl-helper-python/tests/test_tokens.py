import signal
from pathlib import Path

from echo_hitl import EchoError
from support import LIMIT_SECONDS, ServerCase, client, in_background

OWNER = "owner-token-for-these-tests"
INGEST = "ingest-token-for-these-tests"


class Tokens(ServerCase):
    variables = {"ECHO_TOKEN": OWNER, "ECHO_INGEST_TOKEN": INGEST}

    def test_either_token_from_the_environment_can_ask(self):
        for name, token in self.variables.items():
            with self.subTest(name):
                source = f"print(Echo('shop', session_id={name!r}).ask_permission('Publish?').allowed)"
                script = self.script(self.server.url, source, **{name: token})
                self.server.answer(name, permission=True)
                self.assertEqual(script.communicate(timeout=LIMIT_SECONDS), ("True\n", ""))

    def test_the_ingest_token_polls_for_a_session_whose_id_needs_escaping(self):
        echo = client(self.server.url, token=INGEST, session_id="a b&c=d/é+%41#?")
        result = in_background(echo.ask_question, "Which tag?")
        self.server.answer(echo.session_id, response="next")
        self.assertEqual(result(), "next")

    def test_the_ingest_token_withdraws_on_ctrl_c(self):
        source = f"Echo('shop', session_id={self.session!r}, lease=600).ask_permission('Publish?')"
        script = self.script(self.server.url, source, ECHO_INGEST_TOKEN=INGEST)
        self.server.card(self.session)
        script.send_signal(signal.SIGINT)
        script.communicate(timeout=LIMIT_SECONDS)
        self.assertEqual([outcome["cancel_reason"] for outcome in self.server.outcomes(self.session)], ["withdrawn"])

    def test_a_token_saved_in_echo_home_is_used(self):
        home = self.folder()
        Path(home, ".env").write_text(f"ECHO_HOOK_TOKEN='{INGEST}'\n")
        source = f"Echo('shop', session_id={self.session!r}).send('message')"
        script = self.script(self.server.url, source, ECHO_HOME=home)
        self.assertEqual(script.communicate(timeout=LIMIT_SECONDS), ("", ""))
        self.assertEqual(len(self.server.events(self.session)), 1)

    def test_a_missing_or_wrong_token_raises_without_a_retry(self):
        for token, code in (("", "token_required"), ("mistaken", "wrong_token")):
            with self.subTest(code), self.assertRaises(EchoError) as caught:
                in_background(client(self.server.url, token=token, patience=600).ask_permission, "Publish?")()
            self.assertEqual((caught.exception.status, caught.exception.code), (401, code))
