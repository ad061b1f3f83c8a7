package main

import "os"

// heapFloor spares a small heap from being collected hundreds of times a second. The collector
// counts these bytes as live, but they are never touched, so the system gives them no memory.
const heapFloor = 16 << 20

// ballast must be kept alive while the node serves. An operator who sets GOGC gets none.
func ballast() []byte {
	if os.Getenv("GOGC") != "" {
		return nil
	}
	return make([]byte, heapFloor)
}
