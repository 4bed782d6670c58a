// HTTP on the loopback address, on the calling thread alone, so that a handler may fork.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

namespace satoku::serve {

inline constexpr std::size_t max_request_megabytes = 16;

struct Request {
  bool is_post = false;
  std::string path;  // after the token
  std::string body;
};

struct Response {
  int status = 200;
  std::string_view type;
  std::string body;

  // If set, it gets the socket once the head is sent, and returns a process that writes the body there. The connection
  // ends with that process, and the process with the connection.
  std::function<int(int socket)> start;
  // The end of that body, from the process's wait status. There is none if it did not start, or if the client goes.
  std::function<std::string(std::optional<int> status)> finish;
};

using Handler = std::function<Response(const Request&)>;

// It answers only requests that have its own Host, no other Origin, and the token of its address.
class HttpServer {
 public:
  // Port 0 is any free one. Throws std::system_error.
  HttpServer(int port, Handler handler);
  ~HttpServer();

  std::string address() const;  // "http://127.0.0.1:7439/TOKEN/"
  void run(const std::stop_token& stop);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace satoku::serve
