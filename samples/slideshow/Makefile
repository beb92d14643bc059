# In a checkout that has been built, `make` is enough. Else set these three.
C64PACK ?= ../../build/c64pack
LIBRARY ?= ../../build/c64pack.lib
INCLUDE ?= ../../runtime/include

all: build/slideshow.d64 build/slideshow.crt

build/assets.inc build/game.cfg: project.list | build
	$(C64PACK) symbols $< -q -o $@ --depfile $@.d

build/game.o: game.s build/assets.inc
	ca65 -g -I build -I $(INCLUDE) -o $@ $<

build/game.prg: build/game.o build/game.cfg $(LIBRARY)
	ld65 -C build/game.cfg -Ln build/game.labels -o $@ $< $(LIBRARY)

build/slideshow.d64: project.list build/game.prg
	$(C64PACK) disk $< -q -o $@ --depfile $@.d

build/slideshow.crt: project.list build/game.prg
	$(C64PACK) cart $< -q -o $@ --depfile $@.d

run: build/slideshow.d64
	x64sc -pal $<

build:
	mkdir $@

clean:
	rm -rf build .c64pack-cache

.PHONY: all run clean
-include $(wildcard build/*.d)
