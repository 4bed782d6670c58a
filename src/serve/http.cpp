// One request to a connection, with Boost.Beast. It is all headers, so it adds no library to the start of other
// commands.
#include "serve/http.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <array>
#include <chrono>
#include <csignal>
#include <map>
#include <random>
#include <system_error>
#include <utility>
// Boost 1.74 needs <utility> first.
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>

namespace satoku::serve {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using Tcp = asio::ip::tcp;
using Error = boost::system::error_code;

constexpr std::chrono::seconds patience{10};  // for a request to arrive, or a response to be taken
constexpr std::size_t max_connections = 64;
constexpr const char* content_policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

std::string new_token() {
  std::random_device source("/dev/urandom");
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", source(), source(), source(), source());
}

// In a time that does not tell where they differ.
bool is_same_secret(std::string_view a, std::string_view b) {
  unsigned difference = a.size() == b.size() ? 0 : 1;
  for (std::size_t i = 0; i < a.size() && i < b.size(); ++i) difference |= static_cast<unsigned char>(a[i] ^ b[i]);
  return difference == 0;
}

Response refusal(int status, std::string reason) {
  return {status, "text/plain; charset=utf-8", std::move(reason) + '\n'};
}

}  // namespace

class Connection;

struct Site {
  Handler handler;
  std::string token;
  int port = 0;
  std::size_t connections = 0;
  std::map<int, std::shared_ptr<Connection>> writers;  // by their process
};

class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(Tcp::socket socket, Site& site) : stream_(std::move(socket)), site_(site) { ++site_.connections; }
  ~Connection() { --site_.connections; }

  // The body is read only once the head has passed.
  void start() {
    parser_.body_limit(max_request_megabytes << 20U);
    stream_.expires_after(patience);
    http::async_read_header(stream_, buffer_, parser_, [self = shared_from_this()](Error error, std::size_t) {
      if (error) return self->fail(error);
      if (const auto refused = self->check_head()) return self->send(*refused);
      http::async_read(self->stream_, self->buffer_, self->parser_,
                       [self](Error failure, std::size_t) { failure ? self->fail(failure) : self->answer(); });
    });
  }

  void end_body(std::optional<int> status) {
    process_ = 0;
    stream_.cancel();
    tail_ = response_.finish(status);
    stream_.expires_after(patience);
    asio::async_write(stream_, asio::buffer(tail_),
                      [self = shared_from_this()](Error, std::size_t) { self->hang_up(); });
  }

 private:
  std::string field(http::field name) const { return std::string(parser_.get()[name]); }
  std::string prefix() const { return '/' + site_.token + '/'; }

  // A foreign Host is how a site would reach us through its own name, and a foreign Origin is a site's script.
  std::optional<Response> check_head() const {
    const std::string host = field(http::field::host);
    const std::string port = site_.port == 80 ? "" : fmt::format(":{}", site_.port);
    if (host != "127.0.0.1" + port && host != "localhost" + port)
      return refusal(403, "This server answers only to 127.0.0.1.");
    if (parser_.get().count(http::field::origin) > 0 && field(http::field::origin) != "http://" + host)
      return refusal(403, "This server answers only its own page.");
    if (!is_same_secret(std::string(parser_.get().target()).substr(0, prefix().size()), prefix()))
      return refusal(403, "Use the whole address that `satoku serve` printed. It changes with each start.");
    const http::verb method = parser_.get().method();
    if (method != http::verb::get && method != http::verb::post) return refusal(405, "Only GET and POST are allowed.");
    return std::nullopt;
  }

  void fail(Error error) {
    if (error == http::error::body_limit) {
      send(refusal(413, fmt::format("The request is over {} MB.", max_request_megabytes)));
    } else if (error.category() == make_error_code(http::error::bad_target).category() &&
               error != http::error::end_of_stream) {
      send(refusal(400, "The request is malformed."));
    }
  }

  void answer() {
    http::request<http::string_body> request = parser_.release();
    const std::string target(request.target());
    send(site_.handler({request.method() == http::verb::post,
                        target.substr(0, target.find('?')).substr(prefix().size()), std::move(request.body())}));
  }

  void send(Response response) {
    response_ = std::move(response);
    message_.result(static_cast<unsigned>(response_.status));
    message_.set(http::field::content_type, std::string(response_.type));
    message_.set(http::field::cache_control, "no-store");
    message_.set("Content-Security-Policy", content_policy);
    message_.set("Cross-Origin-Resource-Policy", "same-origin");
    message_.set("Referrer-Policy", "same-origin");  // the address holds the token
    message_.set("X-Content-Type-Options", "nosniff");
    message_.keep_alive(false);
    message_.body() = std::move(response_.body);
    if (!response_.start) message_.prepare_payload();
    stream_.expires_after(patience);
    http::async_write(stream_, message_, [self = shared_from_this()](Error error, std::size_t) {
      if (!error) self->response_.start ? self->start_body() : self->hang_up();
    });
  }

  void start_body() {
    process_ = std::exchange(response_.start, {})(stream_.socket().native_handle());
    if (process_ <= 0) return end_body(std::nullopt);
    site_.writers.emplace(process_, shared_from_this());
    stream_.socket().async_wait(Tcp::socket::wait_read, [self = shared_from_this()](Error) {
      if (self->process_ <= 0) return;
      ::kill(self->process_, SIGKILL);  // the client has gone
      self->response_.finish(std::nullopt);
    });
  }

  // Closing with input unread would reset the connection, and the client might lose the response.
  void hang_up() {
    Error ignored;
    stream_.socket().shutdown(Tcp::socket::shutdown_send, ignored);
    stream_.async_read_some(asio::buffer(unread_), [self = shared_from_this()](Error error, std::size_t) {
      if (!error) self->hang_up();
    });
  }

  boost::beast::tcp_stream stream_;
  Site& site_;
  boost::beast::flat_buffer buffer_;
  http::request_parser<http::string_body> parser_;
  Response response_;
  http::response<http::string_body> message_;
  int process_ = 0;
  std::string tail_;
  std::array<char, 4096> unread_{};
};

struct HttpServer::Parts {
  ~Parts() { site.writers.clear(); }  // their sockets need the context

  void accept() {
    acceptor.async_accept([this](Error error, Tcp::socket socket) {
      if (!error && site.connections < max_connections) std::make_shared<Connection>(std::move(socket), site)->start();
      accept();
    });
  }

  void reap() {
    children.async_wait([this](Error, int) {
      int status = 0;
      for (int process = 0; (process = ::waitpid(-1, &status, WNOHANG)) > 0;) {
        if (const auto writer = site.writers.extract(process)) writer.mapped()->end_body(status);
      }
      reap();
    });
  }

  Site site;
  asio::io_context context{1};
  Tcp::acceptor acceptor{context};
  asio::signal_set children{context, SIGCHLD};
};

HttpServer::HttpServer(int port, Handler handler) : parts_(std::make_unique<Parts>()) {
  try {
    parts_->acceptor =
        Tcp::acceptor(parts_->context, {asio::ip::address_v4::loopback(), static_cast<unsigned short>(port)});
  } catch (const boost::system::system_error& error) {
    throw std::system_error(error.code().value(), std::generic_category());
  }
  parts_->site = {std::move(handler), new_token(), parts_->acceptor.local_endpoint().port()};
}

HttpServer::~HttpServer() = default;

std::string HttpServer::address() const {
  return fmt::format("http://127.0.0.1:{}/{}/", parts_->site.port, parts_->site.token);
}

void HttpServer::run(const std::stop_token& stop) {
  const std::stop_callback on_stop(stop, [this] { parts_->context.stop(); });
  parts_->accept();
  parts_->reap();
  parts_->context.run();
}

}  // namespace satoku::serve
