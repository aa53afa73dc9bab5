<?php

declare(strict_types=1);

namespace Xprof\Cli\Push;

use Xprof\Cli\Failure;
use Xprof\Cli\Terminal\Format;
use Xprof\Cli\Terminal\Output;
use Xprof\Cli\Terminal\Progress;
use Xprof\Profile;

/** Sends files one by one, while servers add to their directory and prune it, and perhaps another push drains it. */
final class Spool
{
    private int $pushed = 0;
    private int $failed = 0;
    private int $status = 0;

    public function __construct(
        private readonly Uploader $uploader,
        private readonly bool $removes,
        private readonly Output $err,
    ) {
    }

    /**
     * @param list<string> $files
     * @return int the exit status
     */
    public function drain(array $files, Output $out): int
    {
        $progress = new Progress($this->err, 'Pushing profiles', count($files));
        while (($file = array_shift($files)) !== null) {
            try {
                $this->push($file);
                $progress->advance();
            } catch (Failure | \Xprof\Exception $error) {
                $progress->clear();
                $this->err->error(($error instanceof Refusal ? "$file: " : '') . $error->getMessage());
                $this->failed++;
                $this->status = max($this->status, $error instanceof Failure ? $error->status : Failure::BAD_INPUT);
                if ($error instanceof Refusal && $error->isGeneral) {
                    break;
                }
            }
        }
        $progress->clear();
        $out->line(
            ($this->removes ? 'Pushed and removed ' : 'Pushed ') . Format::counted($this->pushed, 'profile')
            . ($this->failed > 0 ? ", $this->failed failed" : '')
            . ($files === [] ? '' : ', ' . count($files) . ' not tried'),
        );
        return $this->status;
    }

    private function push(string $file): void
    {
        $lock = $this->removes ? @fopen($file, 'r') : false;
        $isTaken = $lock !== false && !flock($lock, LOCK_EX | LOCK_NB, $wouldBlock) && $wouldBlock === 1;
        clearstatcache();
        if ($isTaken || !file_exists($file)) {
            return;
        }
        $this->uploader->upload(Profile::load($file));
        if ($this->removes && !@unlink($file) && file_exists($file)) {
            throw Failure::ofLastError("the store has $file, but it cannot be removed and would be pushed again");
        }
        $this->pushed++;
    }
}
