<?php

/** @generate-class-entries */

namespace {
    /**
     * Starts a profile. Returns false, and changes nothing, if one is running already.
     *
     * The flags are XPROF_FLAGS_* constants. The options are `ignored_functions`, a list of names in which a trailing
     * `*` matches a prefix, and `labels`, from string to string.
     *
     * @throws ValueError|TypeError for an unknown flag or option, or a value of the wrong type
     * @throws Xprof\Exception if this process cannot trace calls
     */
    function xprof_enable(int $flags = 0, array $options = []): bool {}

    /** Stops the profile, and returns its figures by `caller==>callee`. Null if none was running. */
    function xprof_disable(): ?array {}

    /** Whether any profile is being recorded. */
    function xprof_enabled(): bool {}
}

namespace Xprof {
    /** What xprof throws when it cannot do what was asked. The message names the cause. */
    class Exception extends \RuntimeException
    {
    }
}
