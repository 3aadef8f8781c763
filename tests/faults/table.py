"""A coach who plays one match after another, and remembers what the server acknowledged."""

from random import Random

from tests.live.coach import Coach
from tests.live.phone import Phone


class Table:
    def __init__(self, site, seeded, seed=0):
        self.phone = Phone(site).sign_in(seeded["coaches"][0])
        self.paths, self.random = iter(seeded["paths"]), Random(f"{seed} {seeded['coaches']}")
        self.coach = Coach(self.phone, next(self.paths), self.random)
        self.acknowledged = []
        # As on the real page, a tap is kept until it is answered, and then sent again as it was.
        self.unanswered = None

    @property
    def match_id(self):
        return int(self.coach.path.split("/")[-2])

    def choose(self):
        while not self.unanswered:
            self.unanswered = self.coach.next_tap()
            if not self.unanswered:
                assert self.coach.status == "played", f"{self.coach.path} offers no next step"
                self.coach = Coach(self.phone, next(self.paths), self.random)

    def tap(self):
        self.choose()
        reply = self.coach.send(self.unanswered)
        if reply.status == 200:
            self.acknowledged.append(self.unanswered.key)
            self.unanswered = None
        return reply

    def play(self, taps):
        for _ in range(taps):
            reply = self.tap()
            assert reply.status == 200, f"{self.unanswered} got {reply.status}: {reply.text}"
