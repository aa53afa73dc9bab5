<?php

declare(strict_types=1);

namespace Xprof\Cli\Report;

use Xprof\Cli\Process\Child;
use Xprof\Cli\Text\Text;
use Xprof\Profile;

/** One run of Graphviz's `dot`. It starts at once and works in the background, so that several can overlap. */
final class CallGraph
{
    private const NO_DOT = "The call graph needs Graphviz's dot, which was not on the PATH. Install Graphviz "
        . '(apt install graphviz, brew install graphviz), then make this report again.';

    /** A graph with more nodes is hard to read. */
    private const NODES = 50;
    /** Tighter than for print, to suit a low window. */
    private const OPTIONS = ['-Tsvg', '-Granksep=0.2', '-Earrowsize=0.6'];
    /** The page shows cost by colour. With all boxes in one size, many more can be read at once. */
    private const NODE_STYLE = ' fontsize=11 style=rounded';
    private const LIMIT_S = 20;

    /** @var ?resource */
    private mixed $process = null;
    /** @var array<int, resource> by descriptor. Files, since a pipe that nobody reads yet would stall it. */
    private array $streams = [];
    private string $problem = self::NO_DOT;
    private readonly float $deadline;

    /** @param ?string $focus the function to draw it around */
    public function __construct(Profile $profile, string $metric, ?string $focus = null)
    {
        $this->deadline = microtime(true) + self::LIMIT_S;
        $dot = self::findDot();
        if ($dot === null) {
            return;
        }
        $this->problem = "Graphviz's dot could not be started: it needs proc_open() and a temporary directory.";
        $this->streams = array_filter([@tmpfile(), @tmpfile(), @tmpfile()]);
        if (isset($this->streams[0], $this->streams[1], $this->streams[2]) && function_exists('proc_open')) {
            $options = ['metric' => $metric, 'nodes' => self::NODES] + ($focus === null ? [] : ['focus' => $focus]);
            $source = $profile->export('dot', $options);
            fwrite($this->streams[0], (string) preg_replace('/^f\d+ \[.*\K\]$/m', self::NODE_STYLE . ']', $source));
            rewind($this->streams[0]);
            $this->process = @proc_open([$dot, ...self::OPTIONS], $this->streams, $pipes) ?: null;
        }
    }

    /**
     * Waits for it to end. Call it once.
     *
     * @return array{svg: string}|array{problem: string}
     */
    public function finish(): array
    {
        if ($this->process === null) {
            return ['problem' => $this->problem];
        }
        while (($status = proc_get_status($this->process))['running']) {
            if (microtime(true) > $this->deadline) {
                proc_terminate($this->process, 9);
                return ['problem' => "Graphviz's dot did not finish the graph within " . self::LIMIT_S . ' seconds.'];
            }
            usleep(2000);
        }
        $svg = $this->output(1);
        if ($status['exitcode'] === 0 && str_contains($svg, '</svg>') && preg_match('//u', $svg) === 1) {
            return ['svg' => (string) preg_replace('/^<!--.*-->\n/m', '', (string) strstr($svg, '<svg'))];
        }
        $reason = Text::clean(strtok($this->output(2), "\n") ?: "status {$status['exitcode']}");
        return ['problem' => "Graphviz's dot could not draw the graph: $reason"];
    }

    private function output(int $descriptor): string
    {
        rewind($this->streams[$descriptor]);
        return (string) stream_get_contents($this->streams[$descriptor]);
    }

    public static function findDot(): ?string
    {
        return Child::onPath(PHP_OS_FAMILY === 'Windows' ? 'dot.exe' : 'dot');
    }
}
