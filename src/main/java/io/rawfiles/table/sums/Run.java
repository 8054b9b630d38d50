package io.rawfiles.table.sums;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Some subtrees that lie next to a row, nearest first.
 *
 * @param parts those of the nodes that are added up
 * @param above whether the row stands above them
 * @param beyond the subtree that follows them, away from the row
 * @param bounded whether the run ends where a group would: at a heading, a total or an edge
 * @param overAll whether the run is all the rest of the table
 */
record Run(
    List<Node> nodes,
    List<Node> parts,
    boolean above,
    @Nullable Node beyond,
    boolean bounded,
    boolean overAll) {

  Node farthest() {
    return parts.get(parts.size() - 1);
  }

  /** Whether a record lies among the parts and is not one of them. */
  boolean skipsRecords() {
    return nodes.stream().filter(Node::isPart).count()
        > parts.stream().filter(Node::isPart).count();
  }
}
