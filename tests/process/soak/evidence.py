"""What the audit reads: every stored activity, and what the fake Discord saw."""

from collections import defaultdict
from dataclasses import replace

from bot.app import screens_of
from bot.features.night.rules.night import Night, Room
from bot.features.riddles.rules.race import Race
from bot.features.strategy.rules import Contest
from bot.features.tournament.rules import Tournament
from bot.tables import serialization
from bot.tables.player import Player
from bot.tables.source import Source

GAMES = {name: screen.game for name, screen in screens_of().items()}
EVENTS = {"tournament": Tournament, "contest": Contest, "race": Race, "night": Night}


class Evidence:
    def __init__(self, run):
        self.run, self.fake, self.store, self.figures = run, run.fake, run.store, run.fake.figures
        self.stored, self.finished_at = defaultdict(dict), {}
        """By kind, and then by id."""
        rows = self.store.rows("SELECT id, kind, record, finished_at FROM subjects")
        for id_, kind, record, finished_at in rows:
            self.finished_at[id_] = finished_at
            if kind == "table":
                self.stored[kind][id_] = serialization.decode(record, GAMES, None)
            elif kind in EVENTS:
                self.stored[kind][id_] = serialization.decode_plain(EVENTS[kind], record, None)
        sources = """SELECT subject_id, title, story, user_id, name
                     FROM table_sources JOIN players USING (server_id, user_id)"""
        for id_, title, story, *author in self.store.rows(sources):
            source = Source(title, story, Player(*author))
            self.stored["table"][id_] = replace(self.stored["table"][id_], source=source)
        for id_, kind, record, _ in rows:
            if kind == "room":
                room = serialization.decode_plain(Room, record, None)
                self.stored[kind][id_] = replace(room, night=self.stored["night"][room.night_id])

    @property
    def activities(self):
        return [activity for by_id in self.stored.values() for activity in by_id.values()]

    def expect(self, press, figure, is_stored_once):
        """For a press that its player saw confirmed."""
        self.figures[f"Confirmed {figure}"] += 1
        if not is_stored_once:
            yield f"{figure}: {press.what} by {press.user_id}"
