<?php

// Prepares a newsletter for a shop's customers, and is slower than it should be. Find out why:
//
//     xprof run examples/newsletter.php

declare(strict_types=1);

namespace Shop;

final class Customer
{
    public function __construct(public readonly string $name, public readonly string $email)
    {
    }
}

final class OptOutList
{
    /** @var list<string> */
    private array $addresses = [];

    public function add(string $email): void
    {
        $this->addresses[] = strtolower($email);
    }

    public function contains(string $email): bool
    {
        return in_array(strtolower($email), $this->addresses);
    }
}

final class Template
{
    public function __construct(private readonly string $text)
    {
    }

    /** @param array<string, string> $values */
    public function render(array $values): string
    {
        $text = $this->text;
        foreach ($values as $name => $value) {
            $text = str_replace("{{$name}}", htmlspecialchars($value), $text);
        }
        return wordwrap($text, 72);
    }
}

final class Newsletter
{
    public function __construct(private readonly Template $template, private readonly OptOutList $optOuts)
    {
    }

    /**
     * @param list<Customer> $customers
     * @return array<string, string> the messages by address
     */
    public function prepare(array $customers): array
    {
        $messages = [];
        foreach ($customers as $customer) {
            if (!$this->optOuts->contains($customer->email)) {
                $messages[$customer->email] = $this->compose($customer);
            }
        }
        return $messages;
    }

    private function compose(Customer $customer): string
    {
        $token = hash_hmac('sha256', $customer->email, 'newsletter');
        return $this->template->render(['name' => $customer->name, 'link' => "https://example.org/leave/$token"]);
    }
}

/** @return list<Customer> */
function loadCustomers(int $count): array
{
    $customers = [];
    for ($number = 1; $number <= $count; $number++) {
        $customers[] = new Customer("Customer $number", sprintf('customer%05d@example.org', $number));
    }
    return $customers;
}

$customers = loadCustomers(8000);
$optOuts = new OptOutList();
for ($index = 0; $index < count($customers); $index += 2) {
    $optOuts->add($customers[$index]->email);
}

$template = new Template('Dear {name}, our winter sale starts on Monday. To get no more letters, visit {link}');
$messages = (new Newsletter($template, $optOuts))->prepare($customers);
echo 'Prepared ', count($messages), " messages.\n";
