# The libraries, the programs and the experiments. Objects are kept apart by
# variant: double, float, and double under the sanitizers.

VARIANTS := double float sanitized
FLAGS_float := -DTR_FLOAT -UTR_NO_SIMD
FLAGS_sanitized := -O1 -fsanitize=address,undefined -fno-sanitize-recover=all

# The book runs the listings that it prints, so that an edit shows. Only the float
# library and its tests take the forms that keep a quaternion in one register.
INCLUDES := -Iout/include -Iout/src -DTR_NO_SIMD
out/obj/float/out/src/examples/%.o: FLAGS_float += -DTR_NO_SIMD

CORE_SOURCES := $(call tangled-in,core)
TUNED_SOURCES := $(call tangled-in,tuned)
LIBRARY_SOURCES := $(CORE_SOURCES) $(TUNED_SOURCES)
IO_SOURCES := $(call tangled-in,readers)
SUPPORT_SOURCES := $(call tangled-in,support)
PROGRAM_SOURCES := $(call tangled-in,programs)
EXAMPLE_SOURCES := $(call tangled-in,examples)

LIBRARY_double := out/lib/libturnreach.a
LIBRARY_float := out/lib/libturnreachf.a
LIBRARY_sanitized := out/obj/sanitized/libturnreach.a
IO_double := out/lib/libturnreach-io.a
IO_float := out/lib/libturnreach-iof.a
IO_sanitized := out/obj/sanitized/libturnreach-io.a
LIBRARIES := -lexpat -lm
PROGRAMS := $(PROGRAM_SOURCES:out/src/programs/%.c=out/bin/%)
SANITIZED_PROGRAMS := $(PROGRAMS:out/%=out/obj/sanitized/%)
EXAMPLES := $(EXAMPLE_SOURCES:out/src/examples/%.c=out/examples/%)
FIRST_SOURCES := $(patsubst out/src/%,out/%,$(call tangled-in,first))
FIRST_PROGRAMS := $(FIRST_SOURCES:out/first/%.c=out/examples/%)

# $(call objects,VARIANT,SOURCES), and $(call archives,VARIANT) to link with.
objects = $(patsubst %.c,out/obj/$1/%.o,$2)
archives = out/obj/$1/libsupport.a $(IO_$1) $(LIBRARY_$1)

define link
$(call say,LINK)
$(CC) $(CFLAGS) $(FLAGS_$1) $(filter %.o %.a,$^) $(LDFLAGS) $2 $(LIBRARIES) -o $@
endef

# Afresh: in an updated archive a renamed unit's old object would win the link.
define archive
$(call say,AR)
rm -f $@
$(AR) rcs $@ $(filter %.o,$^)
endef

define variant-rules
out/obj/$1/%.o: %.c $(COMPILER) build/make/programs.mk
	$$(call say,CC)
	$$(CC) -std=c11 $$(WARNINGS) $$(INCLUDES) -DTR_VERSION='"$$(VERSION)"' \
	    $$(CPPFLAGS) $$(CFLAGS) $$(FLAGS_$1) -MMD -MP -c $$< -o $$@

$(LIBRARY_$1): $(call objects,$1,$(LIBRARY_SOURCES)) \
    $(call record,library,$(LIBRARY_SOURCES))
	$$(archive)

$(IO_$1): $(call objects,$1,$(IO_SOURCES)) $(call record,io,$(IO_SOURCES))
	$$(archive)

out/obj/$1/libsupport.a: $(call objects,$1,$(SUPPORT_SOURCES)) \
    $(call record,support,$(SUPPORT_SOURCES))
	$$(archive)
endef
$(foreach variant,$(VARIANTS),$(eval $(call variant-rules,$(variant))))

$(PROGRAMS): out/bin/%: out/obj/double/out/src/programs/%.o $(call archives,double)
	$(call link,double)

$(filter-out %-float,$(EXAMPLES)): out/examples/%: \
    out/obj/double/out/src/examples/%.o $(call archives,double)
	$(call link,double)

$(filter %-float,$(EXAMPLES)): out/examples/%: \
    out/obj/float/out/src/examples/%.o $(call archives,float)
	$(call link,float)

# A chapter's first program is compiled as a reader would: alone. Clang would fuse
# products and sums as it folds constants, and print other signs of zero than the page does.
$(FIRST_SOURCES): out/first/%: out/plain/src/first/%
	install -D -m 644 $< $@
$(FIRST_PROGRAMS): out/examples/%: out/first/%.c $(COMPILER)
	$(call say,CC)
	$(CC) -std=c11 $(WARNINGS) -ffp-contract=off $(CFLAGS) $< $(LDFLAGS) -lm -o $@
EXAMPLES += $(FIRST_PROGRAMS)

$(SANITIZED_PROGRAMS): out/obj/sanitized/bin/%: \
    out/obj/sanitized/out/src/programs/%.o $(call archives,sanitized)
	$(call link,sanitized)

# $(call track,FOLDER,SOURCES): follow the headers of the sources in that
# folder, and forget the objects of sources that are gone.
track = $(foreach variant,$(VARIANTS), \
    $(eval -include $(patsubst %.c,out/obj/$(variant)/%.d,$2)) \
    $(call keep-only,out/obj/$(variant)/$1, \
        $(patsubst %.c,out/obj/$(variant)/%.d,$2) $(call objects,$(variant),$2)))

$(call track,out/src,$(filter out/src/%.c,$(TANGLED)))
$(call keep-only,out/bin out/examples out/first out/obj/sanitized/bin, \
    $(PROGRAMS) $(EXAMPLES) $(FIRST_SOURCES) $(SANITIZED_PROGRAMS))

.PHONY: programs examples
programs: $(PROGRAMS) $(FIRST_SOURCES) $(LIBRARY_double) $(LIBRARY_float) $(IO_double) $(IO_float)
examples: $(EXAMPLES)
