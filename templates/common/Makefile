# `make` builds game.prg, game.d64 and game.crt from project.list and every .s and .c file here.
# `make run` plays the cartridge in VICE, and `make run MEDIUM=disk` the disk.

# The c64pack that made this project, or else the one on PATH.
C64PACK  ?= $(shell p=$$(cat .c64pack-path 2>/dev/null); test -x "$$p" || p=c64pack; printf %s "$$p")
MEDIUM   ?= easyflash

PACK     := '$(subst ','\'',$(C64PACK))'
OBJECTS  := $(patsubst %,build/%.o,$(sort $(wildcard *.s *.c)))
SYMBOLS  := build/assets.inc build/assets.h build/code.cfg
SEARCH   := -t c64 -g -I build -I build/include

all: game.prg game.d64 game.crt

run: all
	$(PACK) run project.list -q --medium $(MEDIUM)

report: build/code.prg
	$(PACK) report project.list -q -o build/report.html

clean:
	rm -rf build .c64pack-cache game.prg game.d64 game.crt

# c64pack leaves an output alone if it would not change; `touch` tells make that it is done.
build/c64pack.lib:
	$(PACK) library -o build --depfile $@.d
	@touch $@

$(SYMBOLS): project.list build/c64pack.lib
	$(PACK) symbols project.list -q -o $@ --depfile $@.d
	@touch $@

build/%.s.o: %.s build/assets.inc
	ca65 $(SEARCH) --create-dep $@.d -o $@ $<

build/%.c.o: %.c build/assets.h
	cc65 $(SEARCH) -Oirs --create-dep $@.d --dep-target $@ -o $@.s $<
	ca65 $(SEARCH) -o $@ $@.s

build/code.prg: $(OBJECTS) build/code.cfg build/c64pack.lib
	ld65 -C build/code.cfg -Ln build/code.labels -o $@ $(OBJECTS) build/c64pack.lib c64.lib

game.prg: command = prg
game.d64: command = disk
game.crt: command = cart
game.prg game.d64 game.crt: project.list build/code.prg
	$(PACK) $(command) project.list -q -o $@ --depfile build/$@.d
	@touch $@

.PHONY: all run report clean
.SUFFIXES:
.DELETE_ON_ERROR:
-include $(wildcard build/*.d)
