// A least-squares fit and a rotation, with Eigen.
#include <eigen3/Eigen/Dense>

#include <iostream>

int main()
{
    const Eigen::VectorXd x = Eigen::VectorXd::LinSpaced(20, 0, 1);
    const Eigen::VectorXd y = (3 * x.array().square() - 2 * x.array() + 1).matrix();
    Eigen::MatrixXd powers(x.size(), 3);
    powers << Eigen::VectorXd::Ones(x.size()), x, x.cwiseAbs2();
    const Eigen::Vector3d fit = powers.householderQr().solve(y);
    const Eigen::Matrix3d turn = Eigen::AngleAxisd(0.5, fit.normalized()).toRotationMatrix();
    std::cout << fit.transpose() << '\n' << turn * turn.inverse() << '\n';
    return (powers * fit - y).norm() > 1e-9;
}
