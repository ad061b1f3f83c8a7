package main

import (
	"runtime"
	"runtime/debug"
)

type versionCommand struct{}

// Run prints what the Go toolchain stamped: a tag, or a date and commit.
func (versionCommand) Run(i *invocation) error {
	version := "(unknown)"
	if build, ok := debug.ReadBuildInfo(); ok {
		version = build.Main.Version
	}
	i.printf("pailou %s, %s, %s/%s\n", version, runtime.Version(), runtime.GOOS, runtime.GOARCH)
	return nil
}
