<?php

declare(strict_types=1);

namespace Site;

/** A server in the foreground. It ends with this process, even if that is killed. */
final class Server
{
    private const START_SECONDS = 30;

    public readonly int $pid;

    /** @var resource */
    private $process;

    /** @param list<string> $command */
    public function __construct(array $command, string $log)
    {
        $streams = [['null'], ['file', $log, 'a'], ['file', $log, 'a']];
        $this->process = proc_open(['setpriv', '--pdeathsig', 'TERM', ...$command], $streams, $pipes)
            ?: throw new \RuntimeException("could not start $command[0]");
        $this->pid = proc_get_status($this->process)['pid'];
    }

    public function awaitListening(string $address): bool
    {
        $deadline = time() + self::START_SECONDS;
        while (!@stream_socket_client($address)) {
            if (time() > $deadline || !proc_get_status($this->process)['running']) {
                return false;
            }
            usleep(10000);
        }
        return true;
    }

    public function stop(): void
    {
        if (proc_get_status($this->process)['running']) {
            proc_terminate($this->process);
        }
        proc_close($this->process);
    }
}
