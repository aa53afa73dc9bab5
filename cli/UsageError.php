<?php

declare(strict_types=1);

namespace Xprof\Cli;

/** A mistake in the arguments. Its message is followed by a pointer to the command's help. */
final class UsageError extends Failure
{
}
