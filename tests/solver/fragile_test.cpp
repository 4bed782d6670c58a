#include "solver/fragile.hpp"

#include <gtest/gtest.h>

#include <new>

namespace satoku {
namespace {

struct FakeLibrary {
  explicit FakeLibrary(bool* flag) : destroyed(flag) {}
  ~FakeLibrary() { *destroyed = true; }

  FakeLibrary* work(bool fails) { return fails ? throw std::bad_alloc() : this; }

  bool* destroyed;
};

TEST(Fragile, DestroysALibraryThatNeverThrew) {
  bool destroyed = false;
  const auto fail_elsewhere = [&] {
    const Fragile<FakeLibrary> library(&destroyed);
    library->work(false);
    throw std::bad_alloc();
  };
  EXPECT_THROW(fail_elsewhere(), std::bad_alloc);
  EXPECT_TRUE(destroyed);
}

TEST(Fragile, NeverTouchesALibraryThatThrew) {
  bool destroyed = false;
  FakeLibrary* abandoned = nullptr;
  {
    const Fragile<FakeLibrary> library(&destroyed);
    abandoned = library->work(false);
    EXPECT_THROW(library->work(true), std::bad_alloc);
    EXPECT_THROW(library->work(false), std::bad_alloc);
  }
  ASSERT_FALSE(destroyed);
  delete abandoned;
}

}  // namespace
}  // namespace satoku
