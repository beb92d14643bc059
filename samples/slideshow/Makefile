# In a checkout that has been built, `make` is enough. Else: make C64PACK=c64pack
C64PACK ?= ../../build/c64pack

all: build/slideshow.d64 build/slideshow.crt

build/c64pack.lib:
	$(C64PACK) library -o build --depfile $@.d

build/assets.inc build/game.cfg: project.list build/c64pack.lib
	$(C64PACK) symbols $< -q -o $@ --depfile $@.d

build/game.o: game.s build/assets.inc build/c64pack.lib
	ca65 -g -I build -I build/include -o $@ $<

build/game.prg: build/game.o build/game.cfg build/c64pack.lib
	ld65 -C build/game.cfg -Ln build/game.labels -o $@ $< build/c64pack.lib

build/slideshow.d64: project.list build/game.prg
	$(C64PACK) disk $< -q -o $@ --depfile $@.d

build/slideshow.crt: project.list build/game.prg
	$(C64PACK) cart $< -q -o $@ --depfile $@.d

run: build/slideshow.d64
	$(C64PACK) run -q --medium disk

clean:
	rm -rf build .c64pack-cache

.PHONY: all run clean
-include $(wildcard build/*.d)
