# In a checkout that has been built, `make` is enough. Else: make C64PACK=c64pack
C64PACK ?= ../../build/c64pack

all: build/parade.crt build/parade.d64

build/assets.inc: project.list
	$(C64PACK) symbols $< -q -o $@ --depfile $@.d

build/mux.prg: project.list
	$(C64PACK) runtime mux-compact-raster --at 0x2000 --zp 0x10 -D cp_mux_margin=5 -o $@ --symbols build/mux.inc

build/game.prg: game.a build/assets.inc build/mux.prg
	acme -f cbm --vicelabels build/game.labels -o $@ $<

build/parade.crt: project.list build/game.prg
	$(C64PACK) cart $< -q -o $@ --depfile $@.d

build/parade.d64: project.list build/game.prg
	$(C64PACK) disk $< -q -o $@ --depfile $@.d

run: build/parade.crt
	$(C64PACK) run -q

clean:
	rm -rf build .c64pack-cache

.PHONY: all run clean
-include $(wildcard build/*.d)
