"""Screens for any puzzle for logicians. Others need only these:

tellings.of_riddle(riddle)   a generated riddle in its setting's words
telling.Telling(puzzle)      anyone's puzzle, whose title and story are their own text
    .title, .question(), .choices(), .label(place)
screens.posed(telling, crossed)     its story, picture, statements and question, with no answer
screens.reminder, screens.dialogue  the same in brief, for a screen with no room for the picture
screens.explained(telling, number)  one statement, its reason, and what it rules out

A place is a deal's place in the deck. All of these read the deck, so call them off the event loop.
Hats are painted as in hats/.
"""
