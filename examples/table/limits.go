package main

import "time"

// What a table allows, so that no visitor can take all of its memory, disk or time.
const (
	maxSetup   = 512 << 10 // bytes of a request that may hold files
	maxRequest = 64 << 10  // of any other

	maxGames    = 200
	maxUnits    = 100
	maxTurns    = 100
	maxFeatures = 200
	maxHexes    = 100 // each way
	maxSaveSize = 32 << 20

	thinkingTime = time.Second // for a bot's decision, a hint or a question's odds

	maxTrials      = 10_000
	maxPlaytests   = 2 // at once
	keptPlaytests  = 20
	playtestLength = 2 * time.Minute

	pollLength  = 25 * time.Second
	watchLength = 2 * pollLength         // two bots pause when nobody has looked for so long
	botPace     = 450 * time.Millisecond // after each move or shot, for people to follow it
)
