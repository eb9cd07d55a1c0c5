"""A code.py that tells what the records hold, then saves a result as the game does."""

import microcontroller
from minesweeper.records.flash_log import FlashLog

from minesweeper.records import SAVED_GAME
from minesweeper.records.book import RecordBook, stats_key

book = RecordBook(FlashLog(microcontroller.nvm, 0, 4096))
stats = book.stats(0, True)
print("holds", stats.played, book.stats(2, True).best_ms, len(book.get(SAVED_GAME)))
stats.count(True)
book.put(stats_key(0, True), stats.pack())
book.put(SAVED_GAME, b"" if book.get(SAVED_GAME) else bytes(199))
print("saving")
book.tidy()
book.write()
print("saved")
while True:
    pass
