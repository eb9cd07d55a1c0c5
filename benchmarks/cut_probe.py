"""A code.py that tells what the records hold, then saves a result as the game does."""

from minesweeper.hardware import nvm
from minesweeper.hardware.wiring import Wiring
from minesweeper.records import SAVED_GAME
from minesweeper.records.book import RecordBook, stats_key

book = RecordBook(nvm.connect(Wiring({"assets": "/assets"})))
stats = book.stats(0, True)
print("holds", stats.played, book.stats(2, True).best_ms, len(book.get(SAVED_GAME)))
print("told", book.store.has_news)
stats.count(True)
book.put(stats_key(0, True), stats.pack())
book.put(SAVED_GAME, b"" if book.get(SAVED_GAME) else bytes(range(1, 200)))
print("saving")
book.write()
print("saved")
while True:
    pass
