# In a checkout that has been built, `make` is enough. Else: make C64PACK=c64pack
C64PACK ?= ../../build/c64pack

OBJECTS = $(patsubst src/%,build/%.o,$(wildcard src/*.c src/*.s))

all: build/foxfire.d64 build/foxfire.crt build/foxfire-magicdesk.crt

build/c64pack.lib:
	$(C64PACK) library -o build --depfile $@.d

build/assets.h build/assets.inc build/game.cfg: project.list build/c64pack.lib
	$(C64PACK) symbols $< -q -o $@ --depfile $@.d

build/%.c.o: src/%.c build/assets.h
	cc65 -t c64 -g -Oirs -Cl -I build -I build/include --create-dep $@.d --dep-target $@ -o build/$*.s $<
	ca65 -g -o $@ build/$*.s

build/%.s.o: src/%.s build/assets.inc
	ca65 -g -I build -I build/include --create-dep $@.d -o $@ $<

# This writes the overlay, build/menu.prg, too.
build/game.prg: $(OBJECTS) build/game.cfg build/c64pack.lib
	ld65 -C build/game.cfg -Ln build/game.labels -o $@ $(OBJECTS) build/c64pack.lib c64.lib

build/foxfire.d64: project.list build/game.prg
	$(C64PACK) disk $< -q -o $@ --depfile $@.d

build/foxfire.crt: project.list build/game.prg
	$(C64PACK) cart $< -q -o $@ --depfile $@.d --type easyflash

build/foxfire-magicdesk.crt: project.list build/game.prg
	$(C64PACK) cart $< -q -o $@ --depfile $@.d --type magicdesk

run: build/foxfire.crt
	$(C64PACK) run -q

clean:
	rm -rf build .c64pack-cache

.PHONY: all run clean
-include $(wildcard build/*.d)
