<?php

// A blog's front page that asks the database once for its posts, and then twice more for each. It needs pdo_sqlite.
//
//     xprof run examples/n-plus-one.php

declare(strict_types=1);

namespace Blog;

final class Repository
{
    public function __construct(private readonly \PDO $database)
    {
    }

    /** @return list<array{id: int, title: string, author_id: int}> */
    public function latestPosts(): array
    {
        /** @var list<array{id: int, title: string, author_id: int}> */
        return $this->run('SELECT id, title, author_id FROM posts ORDER BY id DESC LIMIT 200')->fetchAll();
    }

    public function authorName(int $id): string
    {
        return (string) $this->run('SELECT name FROM authors WHERE id = ?', $id)->fetchColumn();
    }

    public function commentCount(int $post): int
    {
        return (int) $this->run('SELECT count(*) FROM comments WHERE post_id = ?', $post)->fetchColumn();
    }

    private function run(string $sql, int ...$values): \PDOStatement
    {
        $statement = $this->database->prepare($sql);
        $statement->execute($values);
        return $statement;
    }
}

function openDatabase(): \PDO
{
    $database = new \PDO('sqlite::memory:');
    $database->exec('CREATE TABLE comments AS WITH RECURSIVE numbers(id) AS
        (SELECT 1 UNION ALL SELECT id + 1 FROM numbers WHERE id < 5000) SELECT id, id % 500 AS post_id FROM numbers');
    $database->exec("CREATE TABLE authors AS SELECT id, 'Author ' || id AS name FROM comments LIMIT 20");
    $database->exec("CREATE TABLE posts AS
        SELECT id, 'Post ' || id AS title, 1 + id % 20 AS author_id FROM comments LIMIT 500");
    return $database;
}

function renderFrontPage(Repository $blog): string
{
    $html = '';
    foreach ($blog->latestPosts() as $post) {
        $html .= sprintf(
            "<li>%s, by %s (%d comments)</li>\n",
            htmlspecialchars($post['title']),
            htmlspecialchars($blog->authorName($post['author_id'])),
            $blog->commentCount($post['id']),
        );
    }
    return "<ul>\n$html</ul>\n";
}

if (!extension_loaded('pdo_sqlite')) {
    fwrite(STDERR, "This example needs PHP's pdo_sqlite extension (Debian: php-sqlite3).\n");
    exit(1);
}
echo 'Rendered ', strlen(renderFrontPage(new Repository(openDatabase()))), " bytes.\n";
