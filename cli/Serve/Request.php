<?php

declare(strict_types=1);

namespace Xprof\Cli\Serve;

/** A GET request that was meant for this machine. */
final class Request
{
    /**
     * @param string $target the path with the query
     * @param array<list<string>> $parameters by name
     * @param bool $wantsPage whether a person will see the answer, rather than a script
     */
    private function __construct(
        public readonly string $path,
        public readonly string $target,
        private readonly array $parameters,
        public readonly bool $wantsPage,
    ) {
    }

    /** @param string $head the request line and the headers */
    public static function parse(string $head): self
    {
        if (preg_match('~^(\S+) (/[^?\s]*+)\??(\S*+) HTTP/1\.[01](\r\n|$)~D', $head, $line) !== 1) {
            throw new Refusal(400, 'This is not an HTTP request.');
        }
        // A site can point its own name at 127.0.0.1, and would then read the answers. Any port will do, for tunnels.
        preg_match_all('/\r\nHost:([^\r]*)/i', $head, $hosts);
        if (preg_match('/^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/iD', trim(implode(',', $hosts[1]))) !== 1) {
            throw new Refusal(403, 'xprof serve answers only to the names 127.0.0.1 and localhost.');
        }
        if ($line[1] !== 'GET') {
            throw new Refusal(405, 'xprof serve answers only to GET.');
        }
        // parse_str() keeps only the last of a repeated name, and stops at max_input_vars.
        $parameters = [];
        foreach (explode('&', $line[3]) as $pair) {
            [$name, $value] = explode('=', $pair, 2) + [1 => ''];
            $parameters[$name][] = urldecode($value);
        }
        $wantsPage = preg_match('~\r\nAccept:[^\r]*text/html~i', $head) === 1;
        return new self($line[2], "$line[2]?$line[3]", $parameters, $wantsPage);
    }

    public function value(string $name): ?string
    {
        return $this->parameters[$name][0] ?? null;
    }

    /** @return list<string> */
    public function values(string $name): array
    {
        return $this->parameters[$name] ?? [];
    }
}
