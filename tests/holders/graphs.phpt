--TEST--
Known graphs have the paths that lead to them, and the sizes that PHP frees
--ENV--
USE_TRACKED_ALLOC=1
--FILE--
<?php
require __DIR__ . '/holders.inc';

class Hidden
{
    private $secret;
    protected $guarded;

    public function __construct()
    {
        [$this->secret, $this->guarded] = [text(), text(5000)];
    }
}

check('like elements', fn () => H::$a = many(100, fn () => new Node(many(3, fn () => new Hidden()), null, text())));
check('keys, numbers and a huge block', function () {
    H::$a = [text(10) => 1, text(20) => text(3 << 20)];
    H::$b = range(1, mt_rand(1000, 1000));
});
check('dynamic properties', function () {
    H::$a = new Node(text());
    H::$a->{text(8)} = new stdClass();
    H::$b = json_decode('{"name": {"first": "Ann"}}');
});
check('two holders', fn () => H::$a = H::$b = many(10, fn () => new Node()));
check('two arrays of the same objects', function () {
    H::$a = many(10, fn () => new Node(text()));
    H::$b = array_reverse(H::$a);
});
check('shared beneath one holder', fn () => H::$a = new Node($both = new Node(text()), $both));
check('shared among like elements', function () {
    $author = new Node(null, null, text());
    H::$a = many(10, fn () => new Node($author));
});
check('a string in two places', fn () => [H::$a, H::$b] = [new Node($text = text()), new Node(null, $text)]);
check('references', function () {
    [H::$a, H::$b] = [new Node(text()), new Node()];
    H::$b->right = &H::$a->left;
    H::$c = [text()];
    H::$c[] = &H::$c[0];
});
check('children that know their parent', function () {
    H::$a = $parent = new Node();
    $parent->left = many(5, fn () => new Node(null, $parent));
});
check('elements that know each other', function () {
    H::$a = many(6, fn () => new Node());
    foreach (H::$a as $i => $node) {
        [$node->left, $node->right] = [H::$a[($i + 1) % 6], H::$a[($i + 5) % 6]];
    }
});
check('a list', function () {
    for ($i = 0; $i < 50; $i++) {
        H::$a = new Node(H::$a, null, text());
    }
});
check('a list that is held at both ends', function () {
    H::$a = new Node($last = new Node());
    for ($i = 0; $i < 50; $i++) {
        $last = $last->right = new Node($last);
    }
    H::$a->right = $last;
});
?>
--EXPECT--
like elements
  H::$a: 1 array, 400 objects
  H::$a[*]: 100 Node, 400 objects
  H::$a[*]->data: 100 string, 0 objects
  H::$a[*]->left: 100 array, 300 objects
  H::$a[*]->left[*]: 300 Hidden, 300 objects
  H::$a[*]->left[*]->guarded: 300 string, 0 objects
  H::$a[*]->left[*]->secret: 300 string, 0 objects
keys, numbers and a huge block
  H::$a: 1 array, 0 objects
  H::$a[*]: 1 string, 0 objects
  H::$b: 1 array, 0 objects
dynamic properties
  H::$a: 1 Node, 2 objects
  H::$a->left: 1 string, 0 objects
  H::$a->{*}: 1 stdClass, 1 objects
  H::$b: 1 stdClass, 2 objects
  H::$b->{*}: 1 stdClass, 1 objects
  H::$b->{*}->{*}: 1 string, 0 objects
two holders
  {shared} H::$a: 1 array, 10 objects, also H::$b
  {shared} H::$a[*]: 10 Node, 10 objects
two arrays of the same objects
  H::$a: 1 array, 0 objects
  H::$a[*]->left: 10 string, 0 objects
  H::$b: 1 array, 0 objects
  {shared} H::$a[*]: 10 Node, 10 objects, also H::$b[*]
shared beneath one holder
  H::$a: 1 Node, 2 objects
  H::$a->left->left: 1 string, 0 objects
  {shared} H::$a->left: 1 Node, 1 objects, also H::$a->right
shared among like elements
  H::$a: 1 array, 11 objects
  H::$a[*]: 10 Node, 11 objects
  H::$a[*]->left: 1 Node, 1 objects
  H::$a[*]->left->data: 1 string, 0 objects
a string in two places
  H::$a: 1 Node, 1 objects
  H::$b: 1 Node, 1 objects
  {shared} H::$a->left: 1 string, 0 objects, also H::$b->right
references
  H::$a: 1 Node, 1 objects
  H::$b: 1 Node, 1 objects
  H::$c: 1 array, 0 objects
  H::$c[*]: 1 string, 0 objects
  {shared} H::$a->left: 1 string, 0 objects, also H::$b->right
children that know their parent
  H::$a: 1 Node, 6 objects
  H::$a->left: 1 array, 5 objects
  H::$a->left[*]: 5 Node, 5 objects
elements that know each other
  H::$a: 1 array, 6 objects
  H::$a[*]: 6 Node, 6 objects
a list
  H::$a: 1 Node, 50 objects
  H::$a->data: 1 string, 0 objects
  H::$a->left: 49 Node, 49 objects
  H::$a->left->data: 49 string, 0 objects
a list that is held at both ends
  H::$a: 1 Node, 52 objects
  {shared} H::$a->left: 1 Node, 1 objects, also H::$a->left->right->left
  {shared} H::$a->left->right: 25 Node, 25 objects, also H::$a->right->left->left
  {shared} H::$a->right: 1 Node, 1 objects, also H::$a->right->left->right
  {shared} H::$a->right->left: 24 Node, 24 objects, also H::$a->left->right->right
