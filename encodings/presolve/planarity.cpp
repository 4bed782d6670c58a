#include "encodings/presolve/planarity.hpp"

#include <array>
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/boyer_myrvold_planar_test.hpp>
#include <boost/graph/planar_face_traversal.hpp>
#include <cstddef>
#include <set>

namespace satoku {
namespace {

constexpr std::size_t max_crossing_colours = 3;  // the clauses grow with the pairs
constexpr std::size_t max_face = 500;            // an expression is as deep as its face is long

using Face = std::vector<std::size_t>;

// Those of some drawing in the plane; none if there is no such drawing.
std::vector<Face> faces_of(std::size_t vertices, const std::vector<Edge>& edges) {
  using Planar = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                                       boost::property<boost::edge_index_t, int>>;
  Planar graph(vertices);
  std::set<std::pair<int, int>> added;
  for (const Edge& edge : edges) {
    if (added.emplace(std::minmax(edge.from, edge.to)).second)
      boost::add_edge(edge.from, edge.to, static_cast<int>(added.size()) - 1, graph);
  }
  std::vector<std::vector<Planar::edge_descriptor>> embedding(vertices);
  if (!boost::boyer_myrvold_planarity_test(boost::boyer_myrvold_params::graph = graph,
                                           boost::boyer_myrvold_params::embedding = embedding.data())) {
    return {};
  }
  struct : boost::planar_face_traversal_visitor {
    std::vector<Face> faces;
    void begin_face() { faces.emplace_back(); }
    void next_vertex(std::size_t vertex) { faces.back().push_back(vertex); }
  } visitor;
  boost::planar_face_traversal(graph, embedding.data(), visitor);
  return visitor.faces;
}

// The face has a, b, a and b in this order, with anything between them.
Expr alternates(const Face& face, const ColourClass& a, const ColourClass& b) {
  std::array<Expr, 5> seen{true, false, false, false, false};  // so many of the four
  for (const std::size_t vertex : face) {
    for (std::size_t n = 4; n > 0; --n) seen[n] = seen[n] || (seen[n - 1] && (n % 2 == 1 ? a : b).vertices[vertex]);
  }
  return seen.back();
}

}  // namespace

Exprs colours_do_not_cross(const Colouring& colouring) {
  if (colouring.colours.size() < 2 || colouring.colours.size() > max_crossing_colours) return {};
  Exprs implied;
  for (const Face& face : faces_of(colouring.labels.size(), colouring.edges)) {
    for (const ColourClass& a : colouring.colours) {
      for (const ColourClass& b : colouring.colours) {
        if (&a == &b || face.size() > max_face) continue;
        implied.push_back(face.size() == 4 ? !all_of({a.vertices[face[0]], b.vertices[face[1]], a.vertices[face[2]],
                                                      b.vertices[face[3]]})
                                           : !alternates(face, a, b));
      }
    }
  }
  return implied;
}

}  // namespace satoku
