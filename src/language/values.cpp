#include "language/values.hpp"

#include <fmt/core.h>

#include <string>
#include <utility>
#include <vector>

#include "encodings/limits.hpp"

namespace satoku {

void refuse_open_value(Scanner scanner) {
  const std::size_t begin = scanner.mark();
  if (scanner.symbol("?")) throw OpenValue(scanner.place_from(begin));
}

std::optional<Domain> read_total(Scanner& scanner) {
  const std::string forms = "a total is 15, a choice such as 10|15, or a range such as 10..15";
  const std::size_t begin = scanner.mark();
  const auto number = [&] {
    const auto value = scanner.number();
    if (!value) throw scanner.expected("a number", forms);
    return *value;
  };
  if (!Scanner(scanner).number()) return std::nullopt;

  std::vector<int> values;
  for (bool more = true; more; more = scanner.symbol("|")) {
    const int low = number();
    const int high = scanner.symbol("...") || scanner.symbol("..") ? number() : low;
    if (low > high) {
      throw InputError(scanner.place_from(begin), "this range runs backwards", fmt::format("write {}..{}", high, low));
    }
    if (values.size() + static_cast<std::size_t>(high - low) >= max_domain_size) {
      throw InputError(scanner.place_from(begin), "this range is too wide",
                       fmt::format("keep it to {} values", max_domain_size));
    }
    for (int value = low; value <= high; ++value) values.push_back(value);
  }
  const bool touching = scanner.mark() == scanner.position();
  if (touching && (Scanner(scanner).symbol("-") || Scanner(scanner).symbol("."))) {
    throw scanner.expected("the end of the total", forms);
  }
  return Domain(std::move(values));
}

}  // namespace satoku
