--TEST--
Naming a statement runs none of the program's code
--EXTENSIONS--
pdo
pdo_sqlite
--FILE--
<?php
require __DIR__ . '/../io.inc';

class Database extends PDO
{
    public function getAttribute(int $attribute): mixed
    {
        echo "getAttribute\n";
        return null;
    }
}

class Text
{
    public function __toString(): string
    {
        echo "__toString\n";
        return 'SELECT 1';
    }
}

$db = sqlite(Database::class);
xprof_enable(XPROF_FLAGS_IO);
$db->query(new Text());
$db->prepare('SELECT ? AS bound')->execute([new Text()]);
show_io(xprof_stop());
?>
--EXPECT--
__toString
__toString
PDO::query==>sql::{not a string} 1
sql::{not a string}==>Text::__toString 1
PDO::prepare==>sql::SELECT ? AS bound 0
PDOStatement::execute==>sql::SELECT ? AS bound 1
sql::SELECT ? AS bound==>Text::__toString 1
note: {not a string} stands for statements that were passed as something else, such as an object with __toString().
