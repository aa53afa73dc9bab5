<?php

declare(strict_types=1);

namespace Xprof\Cli\Input;

use Xprof\Cli\Analysis\Scope;
use Xprof\Cli\Text\Spelling;
use Xprof\Cli\UsageError;

/** A command's arguments, checked against its Usage. Options are asked for by their long name, without dashes. */
final class Arguments
{
    /**
     * @param array<string, non-empty-list<string>> $options
     * @param list<string> $operands
     */
    private function __construct(private readonly array $options, public readonly array $operands)
    {
    }

    /** @return list<string> this script's path, then its arguments */
    public static function ofProcess(): array
    {
        return array_values(array_filter((array) ($GLOBALS['argv'] ?? []), is_string(...)));
    }

    /** @param list<string> $words */
    public static function parse(Usage $usage, array $words): self
    {
        $options = $operands = [];
        while (($word = array_shift($words)) !== null && $word !== '--') {
            if (strlen($word) < 2 || $word[0] !== '-') {
                $operands[] = $word;
                if ($usage->optionsFirst) {
                    break;
                }
                continue;
            }
            [$option, $value] = self::findOption($usage, $word);
            if ($option->value === null && $value !== null) {
                throw new UsageError("--$option->name takes no value");
            }
            if ($option->value !== null && ($value ??= array_shift($words) ?? '') === '') {
                throw new UsageError("--$option->name needs its $option->value");
            }
            if (isset($options[$option->name]) && $option->value !== null && !$option->repeatable) {
                throw new UsageError("--$option->name is given twice");
            }
            $options[$option->name][] = $value ?? '';
        }
        $arguments = new self($options, [...$operands, ...$words]);
        if (!$arguments->has('help')) {
            $arguments->checkComplete($usage);
        }
        return $arguments;
    }

    public function has(string $option): bool
    {
        return isset($this->options[$option]);
    }

    public function value(string $option): ?string
    {
        return $this->options[$option][0] ?? null;
    }

    /** @return list<string> */
    public function values(string $option): array
    {
        return $this->options[$option] ?? [];
    }

    public function integer(string $option, int $default, int $min = 0, int $max = PHP_INT_MAX): int
    {
        $text = $this->value($option) ?? (string) $default;
        $number = (int) $text;
        if ((string) $number !== $text || $number < $min || $number > $max) {
            $range = $max === PHP_INT_MAX ? "of at least $min" : "from $min to $max";
            throw new UsageError("--$option must be a whole number $range, not '$text'");
        }
        return $number;
    }

    /** The value of Option::limit(), as array_slice() takes it. */
    public function limit(int $default): ?int
    {
        return $this->integer('limit', $this->has('json') ? 0 : $default) ?: null;
    }

    /** The values of Option::scope() and Option::sourceRoot(). */
    public function scope(): Scope
    {
        return new Scope($this->has('own'), $this->values('own-path'), $this->value('source-root'));
    }

    /**
     * @template T of string
     * @param list<T> $choices
     * @return T the first choice if the option is not given
     */
    public function choice(string $option, array $choices): string
    {
        $value = $this->value($option) ?? $choices[0] ?? '';
        $index = array_search($value, $choices, true);
        if ($index === false) {
            throw new UsageError("--$option must be one of " . implode(', ', $choices) . ", not '$value'");
        }
        return $choices[$index];
    }

    /** @return array{Option, ?string} the option, and the value that is part of the word */
    private static function findOption(Usage $usage, string $word): array
    {
        [$given, $value] = $word[1] === '-'
            ? [explode('=', $word)[0], explode('=', $word, 2)[1] ?? null]
            : [substr($word, 0, 2), strlen($word) > 2 ? substr($word, 2) : null];
        $names = [];
        foreach ($usage->options as $option) {
            $alias = $option->alias ?? $option->name;
            if (in_array($given, ["--$option->name", "--$alias", "-$option->short"], true)) {
                return [$option, $value];
            }
            $names[] = "--$option->name";
        }
        throw new UsageError("there is no option $given" . Spelling::hint($given, $names));
    }

    private function checkComplete(Usage $usage): void
    {
        foreach ($usage->options as $option) {
            if ($option->required && !$this->has($option->name)) {
                throw new UsageError("--$option->name $option->value is missing");
            }
        }
        foreach ($usage->operands as $index => $name) {
            if ($name[0] !== '[' && !isset($this->operands[$index])) {
                throw new UsageError(rtrim($name, '.') . ' is missing');
            }
        }
        $extra = $this->operands[count($usage->operands)] ?? null;
        if ($extra !== null && !str_contains(implode(' ', $usage->operands), '...')) {
            throw new UsageError("'$extra' is one argument too many");
        }
    }
}
