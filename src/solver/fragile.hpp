// The SAT libraries are not written to survive an exception. After one, such as a failed allocation in the middle of a
// garbage collection, even their destructors may crash. So a library object that has thrown is never touched again.
#pragma once

#include <exception>
#include <new>

namespace satoku {

template <class Library>
class Fragile {
 public:
  // Lives as long as the expression that makes the call.
  class Call {
   public:
    explicit Call(const Fragile& owner) : owner_(owner) {}
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;
    ~Call() {
      if (std::uncaught_exceptions() > exceptions_before_) owner_.library_ = nullptr;  // leaked on purpose
    }

    Library* operator->() const { return owner_.library_; }

   private:
    const Fragile& owner_;
    int exceptions_before_ = std::uncaught_exceptions();
  };

  template <class... Arguments>
  explicit Fragile(Arguments... arguments) : library_(new Library(arguments...)) {}
  Fragile(const Fragile&) = delete;
  Fragile& operator=(const Fragile&) = delete;
  ~Fragile() { delete library_; }

  // Throws std::bad_alloc once a call has thrown, even if nobody caught that.
  Call operator->() const {
    if (library_ == nullptr) throw std::bad_alloc();
    return Call(*this);
  }

 private:
  mutable Library* library_;
};

}  // namespace satoku
